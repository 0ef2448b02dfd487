#include "voxstep/solve/rollout.hpp"

#include <algorithm>
#include <utility>

namespace voxstep {

Rollout::Rollout(const Course& course, Situation start) : course_(course), now_(std::move(start)) {
  note_distance();
}

void Rollout::note_distance() {
  if (const double distance = distance_to(course_.goal, player().position);
      distance < closest_distance_ && (player().health > 0 || inputs_.empty())) {
    closest_distance_ = distance;
    closest_point_ = player().position;
  }
}

void Rollout::tick(Actions held, double yaw, double pitch) {
  if (is_done()) {
    return;
  }
  Listener no_listener;
  step_(now_.player, {.held = held, .yaw = yaw, .pitch = pitch}, course_.rules, now_.world,
        no_listener);
  ticks_spent_ += course_.rules.substeps;
  note_distance();
  if (inputs_.empty() || inputs_.back().held != held || inputs_.back().look_yaw != yaw ||
      inputs_.back().look_pitch != pitch) {
    inputs_.push_back({.held = held, .look_yaw = yaw, .look_pitch = pitch});
  }
  ++inputs_.back().ticks;
}

void Rollout::play(const Segment& input) {
  for (Ticks left = input.ticks; left > 0 && !is_done(); --left) {
    tick(input.held, *input.look_yaw, *input.look_pitch);
  }
}

bool Rollout::would_lose_footing(Actions held, double yaw) {
  Player next = now_.player;
  Listener no_listener;
  step_(next, {.held = held, .yaw = yaw}, course_.rules, now_.world, no_listener);
  ticks_spent_ += course_.rules.substeps;
  return !is_in_control(next) && next.coyote_substeps == 0;
}

}  // namespace voxstep
