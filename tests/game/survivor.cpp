#include "game/survivor.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

namespace voxstep::test::game {
namespace {

harness::Point array_of(const Point& at) { return {at.x, at.y, at.z}; }

}  // namespace

Survivor::Survivor(const harness::Scene& scene, const Design& design, Fault fault)
    : blocks_(scene),
      mover_(scene, blocks_, design, fault),
      design_(design),
      fault_(fault),
      dt_(scene.dt) {
  static std::atomic<int> runs = 0;
  mover_.velocity.y = has(Fault::state_left_over) ? -0.01 * (++runs % 7) : 0;
}

double Survivor::harm_of_landing(const harness::Keys& keys) const {
  if ((has(Fault::sneak_cancels_damage) && keys.sneak) ||
      (has(Fault::jump_cancels_damage) && keys.jump)) {
    return 0;
  }
  const double harm =
      design_.is_hurt_by_speed ? 2 * (mover_.landing_speed - 15) : std::ceil(fallen_ - 3.001);
  if (has(Fault::damage_scaled_by_dt)) {
    return std::max(harm, 0.0) * 60 * dt_;
  }
  return has(Fault::damage_wraps) ? std::fmod(std::max(harm, 0.0), 16) : std::max(harm, 0.0);
}

void Survivor::take_damage(const harness::Keys& keys, double dropped) {
  fallen_ = mover_.is_climbing ? 0 : fallen_ + std::max(dropped, 0.0);
  if (mover_.on_ground && !(has(Fault::falls_add_up) && dropped == 0)) {
    const double harm = harm_of_landing(keys);
    owed_ += harm;
    fallen_ = has(Fault::falls_add_up) && harm == 0 ? fallen_ : 0;
  }
  owed_ += has(Fault::wall_hurts) && mover_.hit_wall && keys.sprint ? 0.5 : 0;
  if (!has(Fault::damage_waits_for_a_move) || keys.forward != 0 || keys.strafe != 0) {
    health_ = std::max(0.0, health_ - std::exchange(owed_, 0));
  }
}

harness::Point Survivor::follow_with_eye() {
  eye_lag_ = std::max(0.0, eye_lag_ - 2 * dt_) + mover_.stepped;
  eye_lag_ = has(Fault::eye_lags_without_limit) ? eye_lag_ : std::min(eye_lag_, 1.0);
  const double dip = has(Fault::eye_dips_on_landing) ? mover_.landing_speed / 12 : 0;
  return array_of(mover_.feet + Point(0, 1.62 - eye_lag_ - dip, 0));
}

bool Survivor::would_bury(const glm::ivec3& cell) const {
  const glm::ivec3 feet(glm::floor(mover_.feet));
  if (has(Fault::place_tests_feet_cell)) {
    return cell == feet;
  }
  if (has(Fault::place_tests_middle_column) && (cell.x != feet.x || cell.z != feet.z)) {
    return false;
  }
  const Point lag = has(Fault::place_tests_last_position) ? mover_.velocity * dt_ : Point(0);
  return overlaps(bounds_of(cell), {mover_.body().min - lag, mover_.body().max - lag});
}

std::optional<harness::Edit> Survivor::use_hands(const harness::Keys& keys,
                                                 const harness::Point& eye) {
  hand_rest_ -= dt_;
  const auto hit =
      hand_rest_ <= 0 && (keys.break_block || keys.place_block)
          ? blocks_.cast({eye, array_of(axes_of(keys.yaw, keys.pitch)[0]), 5}, Fault::none)
          : std::nullopt;
  if (!hit) {
    return std::nullopt;
  }
  glm::ivec3 cell(hit->cell[0], hit->cell[1], hit->cell[2]);
  if (keys.break_block) {
    blocks_.dig(cell);
  } else {
    cell += glm::ivec3(hit->normal[0], hit->normal[1], hit->normal[2]);
    if (would_bury(cell) || blocks_.is_solid(bounds_of(cell))) {
      return std::nullopt;
    }
    blocks_.solids.push_back(bounds_of(cell));
  }
  hand_rest_ = 0.25;
  return harness::Edit{{cell.x, cell.y, cell.z}, !keys.break_block};
}

harness::State Survivor::step(const harness::Keys& keys) {
  const double height = mover_.feet.y;
  mover_.move(keys);
  take_damage(keys, height - mover_.feet.y);
  harness::State state{
      .position = array_of(mover_.feet),
      .velocity = array_of(mover_.velocity),
      .on_ground = mover_.on_ground || (has(Fault::reports_wall_as_ground) && mover_.hit_wall),
      .health = health_,
      .eye = follow_with_eye()};
  if (const auto edit = use_hands(keys, *state.eye)) {
    state.edits.push_back(*edit);
  }
  return state;
}

}  // namespace voxstep::test::game
