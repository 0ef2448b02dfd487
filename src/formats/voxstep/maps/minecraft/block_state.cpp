#include "voxstep/maps/minecraft/block_state.hpp"

#include <span>

#include "voxstep/base/names.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/text/wildcard.hpp"

namespace voxstep {

BlockState parse_block_state(std::string_view text) {
  const std::string lowered = lower_case(text);
  const std::vector<std::string_view> parts = split_at(lowered, "[,]");
  BlockState state{std::string(trimmed(parts.front()))};
  if (state.name.find(':') == std::string::npos) {
    state.name.insert(0, minecraft_namespace);
  }
  for (const std::string_view part : std::span(parts).subspan(1)) {
    if (const std::size_t equals = part.find('='); equals != std::string_view::npos) {
      state.properties.emplace(trimmed(part.substr(0, equals)), trimmed(part.substr(equals + 1)));
    }
  }
  return state;
}

std::string text_of(const BlockState& state) {
  std::string text = state.name;
  char separator = '[';
  for (const auto& [key, value] : state.properties) {
    text.append(1, separator).append(key).append(1, '=').append(value);
    separator = ',';
  }
  return state.properties.empty() ? text : text + ']';
}

std::string_view property(const BlockState& state, std::string_view key) {
  const auto found = state.properties.find(key);
  return found != state.properties.end() ? found->second : std::string_view();
}

bool is_one_of(const BlockState& state, std::string_view patterns) {
  return std::ranges::any_of(split_words(patterns), [&](std::string_view pattern) {
    return matches_wildcards(pattern, short_name(state));
  });
}

}  // namespace voxstep
