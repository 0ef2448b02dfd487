#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "voxstep/math/rng.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

enum class SceneKind : std::uint8_t { room, corridor, drop, clutter, pool };

constexpr auto enum_names(SceneKind /*tag*/) {
  return std::to_array<std::string_view>({"room", "corridor", "drop", "clutter", "pool"});
}

/// A few blocks, around the origin, that are hard on a collider.
struct Scene {
  std::vector<Fill> blocks;
  CellRange play_area;  ///< Where the feet may start, and where edits land.
};

/// `palette` holds the built-in blocks that may be used besides stone and air.
Scene draw_scene(SceneKind kind, const std::vector<BlockId>& palette, Rng& rng);

/// How far to move a scene so that one of its faces lies where rounding or indexing goes wrong: at
/// zero, a power of two, a chunk's border, or far out, on either side.
Cell draw_origin(const Scene& scene, int farthest, Rng& rng);

}  // namespace voxstep
