#include "voxstep/scenario/unknown_blocks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/world/census.hpp"

namespace voxstep {

BlockCounts unknown_blocks(const World& world) {
  BlockCounts unknown;
  for (const BlockType& type : world.types().all()) {
    if (is_unknown_block(type)) {
      unknown[type.name] = 0;
    }
  }
  if (!unknown.empty()) {
    BlockCounts all = take_census(world).blocks_by_type;
    std::erase_if(all, [&](const auto& entry) { return !unknown.contains(entry.first); });
    unknown = std::move(all);
  }
  return unknown;
}

std::string unknown_blocks_warning(const World& world) {
  const BlockCounts unknown = unknown_blocks(world);
  std::uint64_t total = 0;
  for (const auto& entry : unknown) {
    total += entry.second;
  }
  constexpr std::size_t most_listed = 5;
  std::vector<std::string> words = counts_in_words(unknown);
  if (words.size() > most_listed) {
    words.resize(most_listed);
    words.emplace_back("and more, which `voxstep info` lists");
  }
  return total == 0 ? ""
                    : fmt::format("{} taken for {}: {}",
                                  counted(static_cast<std::int64_t>(total), "unknown block"),
                                  total == 1 ? "a cube" : "cubes", fmt::join(words, ", "));
}

std::vector<std::string> counts_in_words(const BlockCounts& counts) {
  BlockCounts merged;
  for (const auto& [name, count] : counts) {
    merged[name.starts_with(minecraft_namespace) ? name.substr(0, name.find('[')) : name] += count;
  }
  std::vector<std::string> words;
  for (const auto& [name, count] : merged) {
    words.push_back(fmt::format("{} {}", count, printable(name)));
  }
  return words;
}

}  // namespace voxstep
