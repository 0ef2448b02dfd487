#pragma once

#include <cstdint>
#include <vector>

#include "voxstep/world/block_types.hpp"

namespace voxstep {

// How blocks look, the same in snapshots, plots and replays.

/// From 0 to 1.
inline Vec3 rgb_of(std::uint32_t color) {
  return Vec3(color >> 16U & 255U, color >> 8U & 255U, color & 255U) / 255.0;
}

inline double shown_opacity(const BlockType& type) {
  return type.opacity.value_or(type.kind == BlockKind::liquid ? 0.6 : 1);
}

/// The parts of its boxes that lie within its cell, which are all that a ray or the culling sees.
inline std::vector<Box> shown_boxes(const BlockType& type) {
  std::vector<Box> boxes;
  for (const Box& box : type.boxes) {
    if (box.min.y < 1) {
      boxes.push_back({box.min, glm::min(box.max, 1.0)});
    }
  }
  return boxes;
}

}  // namespace voxstep
