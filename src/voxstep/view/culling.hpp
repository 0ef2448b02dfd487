#pragma once

#include <vector>

#include "voxstep/view/frustum.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

enum class Verdict : std::uint8_t { kept, too_far, outside_frustum, empty };

constexpr auto enum_names(Verdict /*tag*/) {
  return std::to_array<std::string_view>({"kept", "too_far", "outside_frustum", "empty"});
}

/// Judges the camera's chunks: by distance first, then by frustum. A chunk is named by its index,
/// floor(cell / chunk_size).
class Culler {
 public:
  Culler(const World& world, const Camera& camera);

  Verdict judge(const Cell& chunk) const;

  /// Replaces the contents of `kept` with the kept chunks, sorted by CellOrder.
  void find_kept(std::vector<Cell>& kept) const;

 private:
  CellRange cells_of(const Cell& chunk) const;
  /// The verdict for a chunk that holds a block.
  Verdict judge_place(const Cell& chunk) const;

  const World& world_;
  Frustum frustum_;
  Cell chunk_size_;
  DistanceRule rule_;
  Vec3 feet_;
  double radius_;
};

}  // namespace voxstep
