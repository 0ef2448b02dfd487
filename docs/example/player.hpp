#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include <voxstep/harness.hpp>

namespace example {

namespace harness = voxstep::harness;

/// A game's player. Yours would build its own world from the scene, and call its own tick.
class Player final : public harness::Controller {
 public:
  explicit Player(const harness::Scene& scene)
      : solids_(scene.solids), dt_(scene.dt), feet_(scene.position) {}

  harness::State step(const harness::Keys& keys) override {
    const double yaw = keys.yaw * std::numbers::pi / 180;
    const double stride =
        (keys.sprint ? 6 : 4) * dt_ / std::max(1.0, std::hypot(keys.forward, keys.strafe));
    slide(0, (keys.strafe * std::cos(yaw) - keys.forward * std::sin(yaw)) * stride);
    slide(2, (-keys.strafe * std::sin(yaw) - keys.forward * std::cos(yaw)) * stride);

    rise_ = std::max((keys.jump && on_ground_ ? 9 : rise_) - 30 * dt_, -60.0);
    const bool stopped = slide(1, rise_ * dt_);
    on_ground_ = stopped && rise_ < 0;
    rise_ = stopped ? 0 : rise_;
    return {.position = feet_, .on_ground = on_ground_};
  }

 private:
  // The body's extent from its feet.
  static constexpr harness::Point below{0.3, 0, 0.3};
  static constexpr harness::Point above{0.3, 1.8, 0.3};
  static constexpr double margin = 1e-7;  // Touching, to within this, is not overlapping.

  /// How far the body is short of the solid, going up the axis or down it.
  double gap_to(const harness::Range& solid, std::size_t axis, bool is_upward) const {
    return is_upward ? solid.min[axis] - (feet_[axis] + above[axis])
                     : feet_[axis] - below[axis] - (solid.max[axis] + 1);
  }

  /// Moves along one axis, and says whether a solid stopped it.
  bool slide(std::size_t axis, double travel) {
    double room = std::abs(travel);
    for (const harness::Range& solid : solids_) {
      const auto is_level_on = [&](std::size_t other) {
        return std::max(gap_to(solid, other, true), gap_to(solid, other, false)) < -margin;
      };
      const double gap = gap_to(solid, axis, travel > 0);
      if (gap > -margin && is_level_on((axis + 1) % 3) && is_level_on((axis + 2) % 3)) {
        room = std::min(room, gap);
      }
    }
    feet_[axis] += travel > 0 ? room : -room;
    return room < std::abs(travel);
  }

  std::vector<harness::Range> solids_;
  double dt_;
  harness::Point feet_;
  double rise_ = 0;
  bool on_ground_ = false;
};

}  // namespace example
