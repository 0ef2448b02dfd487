#pragma once

#include <cstdint>
#include <vector>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep {

// How blocks look, the same in snapshots, plots and replays.

/// From 0 to 1.
inline Vec3 rgb_of(std::uint32_t color) {
  return Vec3(color >> 16U & 255U, color >> 8U & 255U, color & 255U) / 255.0;
}

inline std::uint32_t color_of(const Vec3& rgb) {
  const packed::uvec3 parts(glm::clamp(rgb, 0.0, 1.0) * 255.0 + 0.5);
  return parts.x << 16U | parts.y << 8U | parts.z;
}

inline double shown_opacity(const BlockType& type) {
  return type.opacity.value_or(type.kind == BlockKind::liquid ? 0.6 : 1);
}

/// A barrier is not, however solid.
inline bool is_drawn(const BlockType& type) {
  return type.kind != BlockKind::air && shown_opacity(type) > 0;
}

/// The height of the highest cells that a cut leaves in a picture: those that begin below it.
inline int highest_shown_cell(std::optional<double> cut_height, double cell_size) {
  return cut_height ? floor_to_cell(*cut_height / cell_size - 1e-6) : max_cell_coordinate;
}

/// Whether a world has blocks from a map, whose names have a namespace such as `vox:`. Their
/// colours are how a designer knows the place, so pictures neither pale nor tint them.
inline bool has_map_blocks(const BlockTypes& types) {
  return std::ranges::any_of(
      types.all(), [](const BlockType& type) { return type.name.find(':') != std::string::npos; });
}

/// The parts of its boxes that lie within its cell, which are all that a ray or the culling sees.
inline std::vector<Box> shown_boxes(const BlockType& type) {
  std::vector<Box> boxes;
  for (const Box& box : type.boxes) {
    if (box.min.y < 1) {
      boxes.push_back(within_cell(box));
    }
  }
  return boxes;
}

}  // namespace voxstep
