#include "voxstep/scenario/block_names.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/schema.hpp"
#include "voxstep/maps/minecraft/block_table.hpp"
#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/maps/minecraft/versions.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep {
namespace {

struct Mistake {
  std::string message;
  std::string help;
};

Mistake unknown_block(std::string_view text, const BlockState& state, const BlockTypes& types) {
  const std::string message = "unknown block " + in_quotes(text);
  const std::string properties(text.substr(std::min(text.find('['), text.size())));
  const auto meant = [&](std::string_view name) {
    return "did you mean " + in_quotes(fmt::format("minecraft:{}{}", name, properties)) + "?";
  };
  if (block_specs().contains(short_name(state))) {
    return {message, meant(short_name(state))};
  }
  std::vector<std::string_view> names;
  if (text.find(':') != std::string_view::npos && state.name.starts_with(minecraft_namespace)) {
    for (const auto& entry : block_specs()) {
      names.push_back(entry.first);
    }
    const auto likest = likest_name(short_name(state), names);
    return {message, likest ? meant(*likest) : ""};
  }
  for (const BlockType& type : types.all()) {
    names.push_back(type.name);
  }
  return {message, suggest(text, names)};
}

std::optional<Mistake> mistake_in_properties(std::string_view text, const BlockState& state,
                                             const BlockSpec& spec) {
  const auto count = [&](char mark) { return std::ranges::count(text, mark); };
  const auto listed = std::ssize(parse_block_state(text).properties);
  if (count('[') != (text.ends_with(']') ? 1 : 0) || count(']') != count('[') ||
      (!text.ends_with("[]") && listed != count('[') + count(',')) || listed != count('=')) {
    return Mistake{
        in_quotes(text) + " is not a block state",
        "put each property once between [ and ], as in minecraft:oak_stairs[facing=east,half=top]"};
  }
  for (const auto& [key, value] : state.properties) {
    const PropertySpec* known = find_property(spec, key);
    if (known == nullptr) {
      std::vector<std::string_view> keys;
      for (const PropertySpec& other : spec.properties) {
        keys.push_back(other.name);
      }
      return Mistake{fmt::format("{} has no property {}", state.name, in_quotes(key)),
                     keys.empty() ? "it has none" : suggest(key, keys)};
    }
    if (!allows(spec, key, value)) {
      return Mistake{fmt::format("the {} of {} cannot be {}", key, state.name, in_quotes(value)),
                     "use " + list_of(known->values)};
    }
  }
  return std::nullopt;
}

/// A .vox file's blocks come only from that file, and "minecarft" is no mod.
bool is_modded(const BlockState& state) {
  const std::string space = state.name.substr(0, state.name.find(':'));
  constexpr std::array<std::string_view, 1> game{"minecraft"};
  return space != "vox" && !space.empty() && !short_name(state).empty() &&
         !likest_name(space, game);
}

/// A name that is typed is held to the game's own, as a file's need not be.
std::optional<Mistake> mistake_in_state(std::string_view text, const BlockTypes& types) {
  const BlockState state = upgraded(parse_block_state(text));
  if (const BlockSpec* spec = spec_of(state);
      spec != nullptr && text.substr(0, text.find('[')).find(':') != std::string_view::npos) {
    return mistake_in_properties(text, state, *spec);
  }
  return is_modded(state) ? std::nullopt : std::optional(unknown_block(text, state, types));
}

}  // namespace

BlockId read_block_name(const Node& node, BlockTypes& types) {
  const std::string_view text = node.name();
  if (const auto block = types.find(text)) {
    return *block;
  }
  const std::optional<Mistake> mistake = mistake_in_state(text, types);
  if (!mistake) {
    check_room_for_type(node, types);
    return adopt_type(minecraft_type(text), types);
  }
  // An import may have brought a name that today's game lacks.
  const auto imported = std::ranges::find_if(
      types.all(), [&](const BlockType& type) { return same_name(type.name, text); });
  if (imported == types.all().end()) {
    node.fail(mistake->message, mistake->help);
  }
  return static_cast<BlockId>(imported - types.all().begin());
}

std::vector<BlockId> read_matching_blocks(const Node& node, BlockTypes& types) {
  std::vector<BlockId> blocks{read_block_name(node, types)};
  const std::string state = types[blocks.front()].state;
  BlockState wet = parse_block_state(state);
  if (!parse_block_state(node.name()).properties.contains("waterlogged")) {
    wet.properties["waterlogged"] = "true";
  }
  const std::string wet_state = text_of(wet);
  for (std::size_t block = 0; block < types.all().size() && !state.empty(); ++block) {
    const BlockType& type = types.all()[block];
    if (block != blocks.front() &&
        (same_name(type.name, node.name()) || type.state == state || type.state == wet_state)) {
      blocks.push_back(static_cast<BlockId>(block));
    }
  }
  return blocks;
}

void check_room_for_type(const Node& node, const BlockTypes& types) {
  if (types.all().size() == BlockTypes::capacity) {
    node.fail(fmt::format("block types are over the limit of {}", BlockTypes::capacity));
  }
}

Json block_name_schema() {
  Json schema = typed("string");
  const BlockTypes built_in;
  for (const BlockType& type : built_in.all()) {
    schema["examples"].push_back(type.name);
  }
  return schema;
}

}  // namespace voxstep
