#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "voxstep/solve/rollout.hpp"

namespace voxstep {

/// The position on the grid; then the mode, and whether the player stands; then the stage.
using SpotKey = std::array<int, 5>;

/// Divides a level into spots, which a survey takes for one place each. No spot crosses a cell's
/// side.
class SpotGrid {
 public:
  SpotGrid(const Course& course, const RunState& start);

  /// How far across a spot on the ground is.
  double pitch() const { return pitch_; }
  /// A corner of the spawn's cell. Spots are counted from here, so that far out they fit an int.
  const Vec3& origin() const { return origin_; }
  /// Past these, there is only more of the same endless floor, or empty air.
  const Box& bounds() const { return bounds_; }

  /// By how many cells the feet can be past the solid that carries them.
  int overhang() const { return 1 + floor_to_cell(body_.box_at(Vec3(0)).max.x / cell_size_); }

  SpotKey key_of(const Player& player, std::size_t stage) const;
  /// Where to walk to for the spot that is so many over, on X and Z. It lies toward the middle of
  /// its cell, from where the body fits a gap one cell wide.
  Vec3 aim_from(const Vec3& feet, int over_x, int over_z) const;

  /// The cell that holds the feet, allowing for an engine that stands a little in the ground.
  Cell cell_of(const Vec3& feet) const;
  /// The cell over the solid that carries the body. It is not that of the feet if they overhang.
  std::optional<Cell> footing_of(const World& world, const Vec3& feet) const;

 private:
  Body body_;
  double cell_size_;
  int spots_a_cell_;
  double pitch_;
  Vec3 origin_;
  Box bounds_;
};

}  // namespace voxstep
