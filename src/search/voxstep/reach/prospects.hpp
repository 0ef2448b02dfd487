#pragma once

#include <functional>
#include <optional>

#include "voxstep/reach/spot_grid.hpp"

namespace voxstep {

/// Tells in which directions a jump might come to something new. Most jumps in a real map would
/// land on known ground, and looking costs far less than jumping. It only chooses what is tried
/// thoroughly, and errs toward trying: no place is listed on its word.
class Prospects {
 public:
  /// Whether landing in a cell would tell the survey nothing.
  using IsKnown = std::function<bool(const Cell&)>;

  /// `hop` is a jump on the spot from `start`, to its top. All but that must outlive this.
  Prospects(const Rollout& start, const Rollout& hop, const SpotGrid& grid, IsKnown is_known);

  /// The nearest in this direction: a foothold, or the next target.
  std::optional<Vec3> along(double yaw) const;

 private:
  /// Looks down a column, from the top of a jump to the first whole cube under `lowest`, which it
  /// lowers to there.
  bool has_new_foothold(Cell column, int& lowest) const;

  const Rollout& start_;
  const World& world_;
  const SpotGrid& grid_;
  IsKnown is_known_;
  double rise_;   ///< How far above the feet a jump and a step may end.
  double range_;  ///< Of a run-up and a jump on level ground.
};

}  // namespace voxstep
