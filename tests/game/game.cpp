#include "game/game.hpp"

#include <algorithm>
#include <utility>

#include "game/survivor.hpp"

namespace voxstep::test {
namespace {

/// Stands between voxstep and a sound game, and makes one slip.
class SlippingAdapter final : public harness::Controller {
 public:
  SlippingAdapter(const harness::Scene& scene, const Design& design, Fault slip)
      : slip_(slip), start_(scene.position), game_(misread(scene), design, Fault::none) {}

  harness::State step(const harness::Keys& keys) override {
    harness::State state = game_.step(misread(keys));
    state.position = slip_ == Fault::never_ticks ? start_ : moved(state.position, 1);
    return state;
  }

 private:
  harness::Point moved(harness::Point point, double way) const {
    point[1] += slip_ == Fault::centre_for_feet ? 0.9 * way : 0;
    point[1] += slip_ == Fault::eye_for_feet ? 1.62 * way : 0;
    point[0] -= slip_ == Fault::corner_for_feet ? 0.3 * way : 0;
    point[2] -= slip_ == Fault::corner_for_feet ? 0.3 * way : 0;
    std::swap(point[1], point[slip_ == Fault::z_is_up ? 2 : 1]);
    return point;
  }

  harness::Scene misread(harness::Scene scene) const {
    scene.position = moved(scene.position, -1);
    for (harness::Range& range : scene.solids) {
      std::swap(range.min[1], range.min[slip_ == Fault::z_is_up ? 2 : 1]);
      std::swap(range.max[1], range.max[slip_ == Fault::z_is_up ? 2 : 1]);
      for (int& end : range.max) {
        end -= slip_ == Fault::ranges_half_open ? 1 : 0;
      }
    }
    return scene;
  }

  harness::Keys misread(harness::Keys keys) const {
    keys.yaw = slip_ == Fault::yaw_in_radians ? glm::degrees(keys.yaw) : keys.yaw;
    keys.yaw *= slip_ == Fault::yaw_mirrored ? -1 : 1;
    keys.yaw += slip_ == Fault::forward_is_south ? 180 : 0;
    keys.forward = slip_ == Fault::never_backward ? std::max(keys.forward, 0.0) : keys.forward;
    keys.strafe *= slip_ == Fault::strafe_mirrored ? -1 : 1;
    return slip_ == Fault::inputs_ignored ? harness::Keys() : keys;
  }

  Fault slip_;
  harness::Point start_;
  game::Survivor game_;
};

class FixedStepGame final : public harness::Controller {
 public:
  explicit FixedStepGame(const harness::Scene& scene)
      : dt_(scene.dt),
        game_(at_own_rate(scene), direct, Fault::none),
        state_{.position = scene.position, .health = 20} {}

  harness::State step(const harness::Keys& keys) override {
    for (owed_ += dt_; owed_ >= own_dt; owed_ -= own_dt) {
      const harness::State stepped = game_.step(keys);
      state_ = {.position = stepped.position, .health = stepped.health};
    }
    return state_;
  }

 private:
  static constexpr double own_dt = 0.02;

  static harness::Scene at_own_rate(harness::Scene scene) {
    scene.dt = own_dt;
    return scene;
  }

  double dt_;
  game::Survivor game_;
  harness::State state_;
  double owed_ = 0;
};

}  // namespace

harness::Factory game_with_a_fixed_step() { return harness::make<FixedStepGame>; }

harness::Factory game_of(const Design& design, Fault fault) {
  return [=](const harness::Scene& scene) -> std::unique_ptr<harness::Controller> {
    if (fault != Fault::none && fault <= Fault::ranges_half_open) {
      return std::make_unique<SlippingAdapter>(scene, design, fault);
    }
    return std::make_unique<game::Survivor>(scene, design, fault);
  };
}

}  // namespace voxstep::test
