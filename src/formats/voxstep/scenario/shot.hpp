#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/math/duration.hpp"
#include "voxstep/math/vector.hpp"

namespace voxstep {

enum class View : std::uint8_t { player, overhead, orbit };

constexpr auto enum_names(View /*tag*/) {
  return std::to_array<std::string_view>({"player", "overhead", "orbit"});
}

/// What an outside view shows: each block's own colour, or the verdict on its chunk.
enum class Colors : std::uint8_t { blocks, culling };

constexpr auto enum_names(Colors /*tag*/) {
  return std::to_array<std::string_view>({"blocks", "culling"});
}

/// How a snapshot is taken.
struct Shot {
  View view = View::player;
  double alpha = 1;
  std::optional<glm::ivec2> size{};  ///< In place of the camera's viewport.
  double yaw = 30;                   ///< The way that an orbiting camera looks, as is the pitch.
  double pitch = -35;
  double spin = 0;  ///< Added to that yaw for each second of the run.
  std::optional<double>
      distance{};  ///< Of an outside camera from the player. Without it, it fits the world in.
  bool verify = false;
  std::optional<Colors> colors{};     ///< Without it, `blocks` for an imported map.
  std::optional<double> cut_above{};  ///< The blocks above this height are left out.
};

/// One of a scenario's `snapshots`.
struct ShotRequest {
  std::string name;
  Ticks tick = 0;
  Shot shot{};
  bool is_at_end = false;
  bool is_named = false;  ///< If not, its name follows from its view and its tick.
};

/// Moves those that are at the end to `last_tick`, and puts all in the order of their ticks.
void settle_snapshots(std::vector<ShotRequest>& requests, Ticks last_tick);

}  // namespace voxstep
