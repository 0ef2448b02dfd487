#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxstep/collision/body.hpp"
#include "voxstep/world/world.hpp"

// The audit's own geometry. It reads the world cell by cell, and uses nothing of the colliders.

namespace voxstep::audit {

/// Calls visit(cell, type) for the blocks in `cells`, but for the chunks whose part of them is not
/// `wanted`.
template <class Wanted, class Visit>
void for_each_block_where(const World& world, const CellRange& cells, Wanted&& wanted,
                          Visit&& visit) {
  world.for_each_chunk(cells, [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
    if (!wanted(chunk, shifted(part, corner))) {
      return;
    }
    for_each_cell(part, [&](const Cell& cell) {
      if (const BlockId block = chunk.at(cell); block != air_block) {
        visit(corner + cell, world.types()[block]);
      }
    });
  });
}

template <class Visit>
void for_each_block(const World& world, const CellRange& cells, Visit&& visit) {
  for_each_block_where(
      world, cells, [](const Chunk&, const CellRange&) { return true; }, visit);
}

/// The solids near a body, each grown by the body's size, so that the body is in one exactly when
/// its feet are in the grown box.
class NearbyObstacles {
 public:
  NearbyObstacles(const World& world, const Body& body) : world_(world) { fit(body); }

  void fit(const Body& body) {
    if (body.width() / 2 != half_width_ || body.height() != height_) {
      half_width_ = body.width() / 2;
      height_ = body.height();
      revision_.reset();
    }
  }

  /// All that the feet could touch within `region`, and maybe more. It lasts until the next call.
  std::span<const Box> near(const Box& region) {
    if (revision_ != world_.revision() || !encloses(covered_, region)) {
      gather(region);
    }
    return obstacles_;
  }

  /// The solid that an obstacle was grown from.
  Box solid_of(const Box& obstacle) const;
  bool is_line() const { return half_width_ == 0; }

 private:
  void gather(const Box& region);
  void add(const Box& solid);

  const World& world_;
  double half_width_ = 0;  ///< 0 for a line.
  double height_ = 0;
  std::optional<std::uint64_t> revision_;
  Box covered_;
  std::vector<Box> obstacles_;
};

/// Whether `point` is more than `depth` inside `box`.
inline bool is_deep_in(const Box& box, const Vec3& point, const Vec3& depth) {
  return point.y > box.min.y + depth.y && point.y < box.max.y - depth.y &&
         point.x > box.min.x + depth.x && point.x < box.max.x - depth.x &&
         point.z > box.min.z + depth.z && point.z < box.max.z - depth.z;
}

/// Which of the four quarters around a line's feet are solid, a bit for each, going round.
unsigned solid_quarters(std::span<const Box> obstacles, const Vec3& feet, const Vec3& depth);

/// The obstacle that the feet are in, if any. A line on a seam is in both of its solids.
const Box* obstacle_holding(std::span<const Box> obstacles, const Vec3& feet, const Vec3& depth,
                            bool is_line);

}  // namespace voxstep::audit
