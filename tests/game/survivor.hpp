#pragma once

#include "game/mover.hpp"

namespace voxstep::test::game {

/// The mover, with health, a camera and hands.
class Survivor final : public harness::Controller {
 public:
  Survivor(const harness::Scene& scene, const Design& design, Fault fault);

  harness::State step(const harness::Keys& keys) override;
  std::optional<harness::Hit> cast_ray(const harness::Ray& ray) override {
    return blocks_.cast(ray, fault_);
  }
  bool keeps(const harness::View& view, const harness::Box& box) override {
    return is_in_view(view, {point_of(box.min), point_of(box.max)}, fault_);
  }

 private:
  bool has(Fault fault) const { return fault_ == fault; }
  double harm_of_landing(const harness::Keys& keys) const;
  void take_damage(const harness::Keys& keys, double dropped);
  harness::Point follow_with_eye();
  bool would_bury(const glm::ivec3& cell) const;
  std::optional<harness::Edit> use_hands(const harness::Keys& keys, const harness::Point& eye);

  Blocks blocks_;
  Mover mover_;
  Design design_;
  Fault fault_;
  double dt_;
  double health_ = 100;
  double fallen_ = 0;
  double owed_ = 0;
  double eye_lag_ = 0;
  double hand_rest_ = 0;
};

}  // namespace voxstep::test::game
