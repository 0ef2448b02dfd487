#include "voxstep/solve/rollout.hpp"

namespace voxstep {
namespace {

class HeldInput final : public InputSource {
 public:
  HeldInput(const Input& input, Ticks ticks, const Rollout::Condition& keep_on)
      : input_(input), ticks_left_(ticks), keep_on_(keep_on) {}

  std::span<const Input> next(const Simulation& /*now*/, Ticks /*most*/) override {
    return {&input_, ticks_left_-- > 0 && (!keep_on_ || keep_on_()) ? 1U : 0U};
  }

 private:
  const Input& input_;
  Ticks ticks_left_;
  const Rollout::Condition& keep_on_;
};

}  // namespace

Rollout::Rollout(const Course& course, RunState start)
    : course_(course), simulation_(std::move(start), course.rules) {
  simulation_.stop_measuring();
  ignore_moves();
  look(simulation_);
}

void Rollout::hold(const Input& input, Ticks ticks, const Condition& keep_on) {
  HeldInput inputs(input, ticks, keep_on);
  play(simulation_, inputs, *this);
}

void Rollout::on_inputs(std::span<const Input> inputs) {
  const Input& input = inputs.front();
  if (inputs_.empty() || inputs_.back().held != input.held ||
      inputs_.back().look_yaw != input.yaw || inputs_.back().look_pitch != input.pitch) {
    inputs_.push_back({.held = input.held, .look_yaw = input.yaw, .look_pitch = input.pitch});
  }
  ++inputs_.back().ticks;
  ticks_spent_ += course_.rules.substeps;
}

Ticks Rollout::look(const Simulation& /*now*/) {
  if (const double distance = distance_to(course_.goal, player().position);
      distance < closest_distance_ && (player().health > 0 || inputs_.empty())) {
    closest_distance_ = distance;
    closest_point_ = player().position;
  }
  return is_done() ? 0 : 1;
}

bool Rollout::would_lose_footing(Actions held, double yaw) {
  auto [next, world, character] = state();
  Listener no_listener;
  character->step(next, {.held = held, .yaw = yaw}, course_.rules, world, no_listener);
  ticks_spent_ += course_.rules.substeps;
  return !is_in_control(next) && (next.coyote_substeps == 0 || !course_.has_coyote_time);
}

}  // namespace voxstep
