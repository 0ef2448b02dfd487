#include "voxstep/audit/auditor.hpp"

#include <fmt/format.h>

#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {

Auditor::Auditor(const AuditedRun& run, const AuditSettings& settings,
                 std::optional<std::uint64_t> sample)
    : run_(run),
      settings_(settings),
      sample_(sample),
      moves_(run.simulation, settings, run.engine.profile()),
      last_(run.simulation.player()) {
  if (is_due(Invariant::same_twice, 0, run.engine.profile().effort.twin_period)) {
    twin_ = run.engine.start(run.setup);
  }
}

bool Auditor::is_due(Invariant invariant, Ticks tick, std::uint64_t period) const {
  return settings_.invariants.has(invariant) &&
         (!sample_ || (static_cast<std::uint64_t>(tick) + *sample_) % period == 0);
}

void Auditor::see_move(const Player& player, const Input& input) {
  if (!violation_) {
    violation_ = moves_.check_move(last_, player, input);
  }
  last_ = player;
  input_ = input;
  revision_ = run_.simulation.world().revision();
}

std::optional<Violation> Auditor::check_twin(const Player& player) {
  Listener no_listener;
  Player& twin = twin_->player;
  twin_->character->step(twin, input_, run_.setup.rules, twin_->world, no_listener);
  // NaN equals nothing, so two runs that have met one are compared by how their positions print.
  if (twin == player ||
      (!is_finite(player.momentum) && describe(twin.position) == describe(player.position))) {
    return std::nullopt;
  }
  return Violation{Invariant::same_twice, player.tick, "",
                   fmt::format("one run is at {} moving at {}, and its twin at {} moving at {}",
                               describe(player.position), describe(player.momentum),
                               describe(twin.position), describe(twin.momentum))};
}

std::optional<Violation> Auditor::check_sampled(const Player& player) const {
  std::optional<Violation> violation;
  // The periods are prime, so that the samples do not fall in step with a looping script.
  if (is_due(Invariant::ray_agrees, player.tick, 23)) {
    violation = audit::check_ray(run_.simulation);
  }
  if (!violation && is_due(Invariant::frustum_keeps_visible, player.tick, 67)) {
    violation = audit::check_frustum(run_.simulation, run_.camera);
  }
  if (!violation && player.tick > 0 && is_due(Invariant::same_when_shifted, player.tick, 251)) {
    violation = audit::check_shift(run_.engine, run_.simulation, input_);
  }
  return violation;
}

void Auditor::see_tick() {
  const Player& player = run_.simulation.player();
  // Only a block placed after the move can have changed what the move's check saw.
  if (!violation_ && (player.tick == 0 || revision_ != run_.simulation.world().revision())) {
    violation_ = moves_.check_state(player);
  }
  if (!violation_ && !difference_ && twin_ && player.tick > 0) {
    difference_ = check_twin(player);
  }
  if (!violation_) {
    violation_ = check_sampled(player);
  }
}

}  // namespace voxstep
