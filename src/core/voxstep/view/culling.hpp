#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "voxstep/view/frustum.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

enum class Verdict : std::uint8_t { kept, too_far, outside_frustum, empty };

constexpr auto enum_names(Verdict /*tag*/) {
  return std::to_array<std::string_view>({"kept", "too_far", "outside_frustum", "empty"});
}

/// A camera's chunk is named by its index, floor(cell / chunk_size).
CellRange cells_of_chunk(const Cell& chunk, const Cell& chunk_size);

CellRange chunks_touching(const World& world, const Cell& chunk_size, const Box& region);

/// In world units.
inline double render_radius(const Camera& camera, const World& world) {
  return camera.settings.render_distance * camera.settings.chunk_size.x * world.cell_size();
}

/// Replaces the contents of `found` with the wanted chunks that touch `region` and hold a block,
/// sorted by CellOrder. Its time follows the region or the world, whichever is smaller.
void find_occupied_chunks(const World& world, const Cell& chunk_size, const Box& region,
                          const std::function<bool(const Cell&)>& is_wanted,
                          std::vector<Cell>& found);

/// Judges the camera's chunks: by distance first, then by frustum.
class Culler {
 public:
  Culler(const World& world, const Camera& camera);

  Verdict judge(const Cell& chunk) const;
  /// The verdict for a chunk that is known to hold a block.
  Verdict judge_place(const Cell& chunk) const;
  /// Replaces the contents of `kept` with the kept chunks, sorted by CellOrder.
  void find_kept(std::vector<Cell>& kept) const;

  /// The chunks that hold a block and are not too far, sorted by CellOrder.
  std::vector<Cell> chunks_in_range() const;
  Box box_of(const Cell& chunk) const {
    return world_.place_box(chunk * chunk_size_, {Vec3(0), Vec3(chunk_size_)});
  }

 private:
  bool holds_block(const Cell& chunk) const;
  bool is_too_far(const Box& box) const;
  void keep_from_row(Cell first, Cell last, std::vector<Cell>& kept) const;

  const World& world_;
  Frustum frustum_;
  Cell chunk_size_;
  DistanceRule rule_;
  Vec3 feet_;
  double radius_;
};

}  // namespace voxstep
