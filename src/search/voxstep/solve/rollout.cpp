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

Rollout::Rollout(const Course& course, Situation start)
    : course_(course),
      simulation_(std::move(start.state), course.rules),
      stage_(start.stage),
      last_footing_(player().position) {
  simulation_.stop_measuring();
  ignore_moves();
  look(simulation_);
}

Rollout Rollout::fork() const {
  Rollout copy = *this;
  copy.forget_cost();
  return copy;
}

void Rollout::approach(const Vec3& target, const Input& input, const Condition& keep_on) {
  const Vec3 way = horizontal(target - player().position);
  const double length = glm::length(way);
  std::optional<double> last_gap;
  hold(input, std::numeric_limits<Ticks>::max(), [&] {
    const double gap = length > 0 ? glm::dot(target - player().position, way) / length : 0;
    const double progress = last_gap.value_or(gap) - gap;
    const bool is_first = !std::exchange(last_gap, gap);
    return (is_first ? gap > 0 : progress > 1e-4 * course_.stride && gap > progress / 2) &&
           (!keep_on || keep_on());
  });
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
  const Vec3& feet = player().position;
  if (!course_.avoid.empty() || !course_.is_hazard.empty()) {
    has_strayed_ =
        has_strayed_ || !is_finite(feet) ||
        is_forbidden(course_, state().world, player().pose, player().previous_position, feet);
  }
  left_out_.add_all(player().minecraft.left_out);
  const bool counts = !has_strayed_ && (player().health > 0 || inputs_.empty());
  while (counts && stage_ < course_.targets.size()) {
    const Goal& target = course_.targets[stage_];
    const ClosestApproach now{stage_, distance_to(target, feet), feet};
    closest_ = is_nearer(now, closest_) ? now : closest_;
    if (!(now.distance <= target.radius) &&
        !(course_.counts_crossing && crosses(target, player().previous_position, feet))) {
      break;
    }
    ++stage_;
  }
  if (is_in_control() && player().health > 0) {
    last_footing_ = feet;
  }
  return is_done() ? 0 : 1;
}

bool Rollout::can_drift(const Player& player) const {
  if (player.in_water || player.climbing || player.mode != Mode::walk) {
    return true;
  }
  if (course_.tells_its_state || !is_finite(player.position)) {
    return false;
  }
  const World& world = state().world;
  const Cell here = world.cell_at(player.position);
  const BlockType& type = world.types()[world.block_at(here)];
  return world.is_climbable(here, type) || type.kind == BlockKind::liquid;
}

bool Rollout::can_jump(const Player& player) const {
  return player.on_ground || can_drift(player) ||
         (player.coyote_substeps > 0 && course_.tells_its_state);
}

bool Rollout::would_lose_footing(Actions held, double yaw) {
  auto [next, world, character] = state();
  Listener no_listener;
  character->step(next, {.held = held, .yaw = yaw}, course_.rules, world, no_listener);
  ticks_spent_ += course_.rules.substeps;
  return !can_jump(next);
}

}  // namespace voxstep
