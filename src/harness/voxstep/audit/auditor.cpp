#include "voxstep/audit/auditor.hpp"

#include <fmt/format.h>

#include "voxstep/audit/shift_audit.hpp"
#include "voxstep/audit/view_audit.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {

Auditor::Auditor(const World& world, const Rules& rules, const CameraSettings& camera,
                 const AuditSettings& settings, const AuditScope& scope)
    : world_(world),
      rules_(rules),
      camera_(camera),
      settings_(settings),
      scope_(scope),
      moves_(world, rules, settings, scope.is_controller) {}

bool Auditor::is_due(Invariant invariant, Ticks tick, std::uint64_t period) const {
  return !scope_.is_controller && settings_.invariants.has(invariant) &&
         (!scope_.sample || (static_cast<std::uint64_t>(tick) + *scope_.sample) % period == 0);
}

void Auditor::see_move(const Player& player, const Input& input) {
  if (!violation_) {
    violation_ = moves_.check_move(last_, player, input);
  }
  last_ = player;
  input_ = input;
  revision_ = world_.revision();
}

std::optional<Violation> Auditor::check_twin(const Player& player) {
  Listener no_listener;
  scope_.subject->step(twin_->player, input_, rules_, twin_->world, no_listener);
  if (twin_->player == player) {
    return std::nullopt;
  }
  return Violation{Invariant::same_twice, player.tick, "",
                   fmt::format("one run is at {} moving at {}, and its twin at {} moving at {}",
                               describe(player.position), describe(player.momentum),
                               describe(twin_->player.position), describe(twin_->player.momentum))};
}

std::optional<Violation> Auditor::check_rarely(const Player& player) {
  std::optional<Violation> violation;
  // The periods are prime, so that they keep no step with a script's.
  if (is_due(Invariant::ray_agrees, player.tick, 23)) {
    violation = audit::check_ray(*scope_.subject, world_, rules_, player);
  }
  if (!violation && is_due(Invariant::frustum_keeps_visible, player.tick, 67)) {
    violation = audit::check_frustum(*scope_.subject, rules_, camera_, player);
  }
  if (!violation && player.tick > 0 && is_due(Invariant::same_when_shifted, player.tick, 251)) {
    violation = audit::check_shift(*scope_.subject, world_, rules_, player, input_);
  }
  return violation;
}

void Auditor::see_tick(const Player& player) {
  if (violation_) {
    return;
  }
  // Only a block placed after the move can have changed what the move's check saw.
  if (player.tick == 0 || revision_ != world_.revision()) {
    violation_ = moves_.check_state(player);
  }
  if (player.tick == 0 && is_due(Invariant::same_twice, 0, 7)) {
    twin_ = Twin{world_, player};
  } else if (twin_ && !violation_) {
    violation_ = check_twin(player);
  }
  if (!violation_) {
    violation_ = check_rarely(player);
  }
  if (player.tick == 0) {
    last_ = player;
  }
}

}  // namespace voxstep
