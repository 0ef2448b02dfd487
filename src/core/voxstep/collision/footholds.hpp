#pragma once

#include <cstddef>
#include <vector>

#include "voxstep/collision/body.hpp"

namespace voxstep {

constexpr std::size_t most_surveyed_chunks = 128;

/// A dry place where a body can stand, in the middle of a column of cells.
struct Foothold {
  Vec3 feet{0};
  bool is_open = false;  ///< Nothing solid is above it.
  /// Only a thin layer parts it from another foothold below, as on a roof, a tree or a bridge.
  /// The rim of a roof is raised too.
  bool is_raised = false;
  /// The footholds beside it that are a walk or a small jump away, by their indices.
  std::vector<std::size_t> neighbours{};
};

/// Those of a bounded part of the world around `middle`, which is in cells, in a fixed order.
std::vector<Foothold> footholds_near(const World& world, const Body& body, const Vec3& middle);

}  // namespace voxstep
