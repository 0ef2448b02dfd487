#include "voxstep/maps/minecraft/versions.hpp"

#include <array>
#include <utility>

#include "voxstep/maps/minecraft/block_table.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

BlockState listed_state(std::string_view text) {
  BlockState state = parse_block_state(text);
  // 1.14 gave this name to a new block.
  if (short_name(state) == "stone_slab") {
    state.name = "minecraft:smooth_stone_slab";
  }
  state = upgraded(std::move(state));
  return completed(*spec_of(state), state);
}

bool is_whole_in_later_version(const BlockState& saved, const OldBlock& old) {
  const BlockState today = upgraded(saved);
  const BlockSpec* spec = spec_of(today);
  if (spec != nullptr && !today.properties.empty() &&
      completed(*spec, today).properties == today.properties) {
    return true;
  }
  const std::vector<std::string_view> keys = split_words(old.later_properties);
  return keys.size() == saved.properties.size() &&
         std::ranges::all_of(keys, [&](auto key) { return saved.properties.contains(key); });
}

/// 1.12 told the kinds of one block apart by a property, which became the start of the name.
std::string kind_in(const BlockState& saved) {
  static const std::map<std::string_view, std::string_view> renamed{
      {"color=silver", "light_gray"},
      {"variant=smooth_granite", "polished_granite"},
      {"variant=smooth_diorite", "polished_diorite"},
      {"variant=smooth_andesite", "polished_andesite"},
      {"variant=mossy_stonebrick", "mossy"},
      {"variant=cracked_stonebrick", "cracked"},
      {"variant=chiseled_stonebrick", "chiseled"},
      {"variant=wood_old", "petrified"},
      {"variant=syringa", "lilac"},
      {"variant=double_grass", "tall_grass"},
      {"variant=double_fern", "large_fern"},
      {"variant=double_rose", "rose"},
      {"variant=paeonia", "peony"},
      {"type=houstonia", "azure"},
      {"type=tall_grass", "grass"},
      {"type=smooth_sandstone", "cut"},
      {"type=smooth_red_sandstone", "cut"},
      {"damage=1", "chipped"},
      {"damage=2", "damaged"},
      {"wet=true", "wet"},
      {"level=1", "water"},
      {"level=2", "water"},
      {"level=3", "water"}};
  std::string kind;
  for (const auto& [key, value] : saved.properties) {
    if (const auto found = renamed.find(std::string(key).append("=").append(value));
        found != renamed.end()) {
      return std::string(found->second);
    }
    kind = key == "color" || key == "variant" || key == "type" ? value : kind;
  }
  return kind;
}

BlockState likest_state(const BlockState& saved, const OldBlock& old) {
  const std::string kind = kind_in(saved);
  const std::string_view facing = property(saved, "facing");
  BlockState best;
  int best_score = -1;
  for (const std::string_view text : old.states) {
    if (text == "-") {
      continue;
    }
    BlockState listed = listed_state(text);
    // Torches and skulls that face up are blocks of their own now, with no facing.
    const std::string_view faces = property(listed, "facing");
    const int score =
        (!kind.empty() && (text.starts_with(kind) || short_name(listed).starts_with(kind)) ? 2
                                                                                           : 0) +
        (faces == facing || (faces.empty() && facing == "up") ? 1 : 0);
    if (score > best_score) {
      best_score = score;
      best = std::move(listed);
    }
  }
  return best;
}

}  // namespace

BlockState upgraded(BlockState state) {
  static constexpr auto renamed = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"minecraft:grass", "minecraft:short_grass"},
       {"minecraft:grass_path", "minecraft:dirt_path"},
       {"minecraft:sign", "minecraft:oak_sign"},
       {"minecraft:wall_sign", "minecraft:oak_wall_sign"},
       {"minecraft:chain", "minecraft:iron_chain"}});
  for (const auto& [before, today] : renamed) {
    if (state.name == before) {
      state.name = today;
    }
  }
  if (state.name == "minecraft:cauldron" && state.properties.contains("level")) {
    if (property(state, "level") == "0") {
      state.properties.erase("level");
    } else {
      state.name = "minecraft:water_cauldron";
    }
  }
  // Until 1.16, a wall's side was there or not.
  for (auto& [key, value] : state.properties) {
    if (state.name.ends_with("_wall") && key != "up" && key != "waterlogged" &&
        (value == "true" || value == "false")) {
      value = value == "true" ? "low" : "none";
    }
  }
  return state;
}

BlockState state_of_id(std::size_t id, std::size_t data) {
  const auto old = std::ranges::find(old_blocks(), id, &OldBlock::id);
  if (old == old_blocks().end()) {
    return {"unknown:" + std::to_string(id)};
  }
  // The top half of a door keeps its hinge in the lowest bit.
  const std::size_t near = old->name.ends_with("_door") ? data & 9U : data & 7U;
  for (const std::size_t value : {data, near, data & 3U}) {
    if (value < old->states.size() && old->states[value] != "-") {
      return listed_state(old->states[value]);
    }
  }
  return likest_state({}, *old);
}

std::optional<BlockState> from_1_12(const BlockState& saved, Era era) {
  // The table has these two under the names that they got later.
  const std::string name = short_name(saved).starts_with("silver_")
                               ? "light_gray" + std::string(short_name(saved).substr(6))
                               : std::string(short_name(saved));
  const auto old = std::ranges::find(old_blocks(), name, &OldBlock::name);
  if (era == Era::since_1_13 || era == Era::half_upgraded || old == old_blocks().end() ||
      !saved.name.starts_with(minecraft_namespace) ||
      (era == Era::undated && name == short_name(saved) &&
       is_whole_in_later_version(saved, *old))) {
    return std::nullopt;
  }
  BlockState state = likest_state(saved, *old);
  const BlockSpec& spec = *spec_of(state);
  for (const auto& [key, value] : saved.properties) {
    const std::string later_key = key == "half" && state.name.ends_with("_slab") ? "type" : key;
    if (allows(spec, later_key, value) && property(state, "type") != "double") {
      state.properties[later_key] = value;
    }
  }
  return state;
}

}  // namespace voxstep
