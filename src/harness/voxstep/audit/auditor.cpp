#include "voxstep/audit/auditor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

constexpr Invariants queries{Invariant::ray_agrees, Invariant::frustum_keeps_visible};

}  // namespace

Auditor::Auditor(const AuditedRun& run, const AuditSettings& settings,
                 std::optional<std::uint64_t> sample)
    : run_(run),
      settings_(settings),
      sample_(sample),
      moves_(run.simulation, settings, run.engine.profile()),
      last_(run.simulation.player()) {
  if (settings.invariants.has(Invariant::ground_has_support) && run.setup.plan.ticks() > 0 &&
      !run.simulation.character().reports_ground()) {
    throw InputError(Place{},
                     fmt::format("ground_has_support cannot be judged from a {}'s positions",
                                 run.engine.profile().name),
                     R"(let its answers give "on_ground")");
  }
  if (audit::BehaviourAudit::is_needed(settings.invariants)) {
    behaviour_.emplace(run.engine, run.setup, run.camera, run.simulation, settings_, moves_);
  }
  if (is_due(Invariant::same_twice, 0, run.engine.profile().effort.twin_period)) {
    twin_ = run.engine.start(run.setup);
  }
}

bool Auditor::is_due(Invariant invariant, Ticks tick, std::uint64_t period) {
  if (!settings_.invariants.has(invariant) ||
      (sample_ && (static_cast<std::uint64_t>(tick) + *sample_) % period != 0)) {
    return false;
  }
  sampled_.add(invariant);
  return true;
}

void Auditor::see_move(const Player& player, const Input& input) {
  if (!is_settled()) {
    keep_worse(violation_, moves_.check_move(last_, player, input));
  }
  if (behaviour_) {
    keep_worse(violation_, behaviour_->see_move({run_.simulation.rules(), last_, player, input}));
  }
  has_moved_ = has_moved_ || player.position != last_.position;
  has_arrived_ =
      has_arrived_ || (settings_.reaches &&
                       overlap(*settings_.reaches, spanned_by(last_.position, player.position)));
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

void Auditor::check_sampled(const Player& player) {
  bool is_found = false;
  const auto check = [&](Invariant invariant, std::uint64_t period, const auto& find) {
    if (!is_found && is_due(invariant, player.tick, period)) {
      std::optional<Violation> found = find();
      is_found = found.has_value();
      keep_worse(violation_, std::move(found));
    }
  };
  const Simulation& now = run_.simulation;
  // The periods are prime, so that the samples do not fall in step with a looping script.
  check(Invariant::ray_agrees, 23, [&] { return audit::check_ray(now, run_.engine.profile()); });
  check(Invariant::frustum_keeps_visible, 67,
        [&] { return audit::check_frustum(now, run_.camera, run_.engine.profile()); });
  if (player.tick > 0) {
    check(Invariant::same_when_shifted, 251,
          [&] { return audit::check_shift(run_.engine, now, input_); });
  }
}

void Auditor::see_tick() {
  const Player& player = run_.simulation.player();
  // First, so that a block placed in the body is blamed on the placing.
  if (behaviour_ && !is_settled()) {
    keep_worse(violation_, behaviour_->see_tick());
  }
  // Only a block placed after the move can have changed what the move's check saw.
  if (!is_settled() && (player.tick == 0 || revision_ != run_.simulation.world().revision())) {
    keep_worse(violation_, moves_.check_state(player));
  }
  if (!is_settled() && !difference_ && twin_ && player.tick > 0) {
    difference_ = check_twin(player);
  }
  if (!is_settled()) {
    check_sampled(player);
  }
}

void Auditor::see_end() {
  // A player that is not the same twice cannot be compared with itself.
  if (behaviour_ && !is_settled() && !difference_) {
    keep_worse(violation_, behaviour_->see_end());
  }
}

std::optional<Violation> Auditor::verdict() const {
  if (difference_ && (!violation_ || violation_->severity == Severity::undecided)) {
    return difference_;
  }
  if (!violation_ && settings_.reaches && !has_arrived_ && !settings_.invariants.empty()) {
    return Violation{
        settings_.invariants.members().front(), last_.tick, "",
        fmt::format("the feet have not come between {} and {}, which this run is meant to test",
                    rounded(settings_.reaches->min), rounded(settings_.reaches->max)),
        Severity::undecided};
  }
  return violation_;
}

Invariants Auditor::checked() const {
  Invariants checked = moves_.checked();
  checked.add_all(sampled_);
  if (last_.tick == 0) {
    checked.remove(Invariant::same_twice);
  }
  const bool has_full_state = run_.engine.profile().abilities.has(Ability::full_state);
  // The spawn is voxstep's own choice, so a body that stays there says nothing of how it moves.
  if (!has_full_state && !has_moved_) {
    checked = checked.within(queries);
  }
  checked.add_all(behaviour_ ? behaviour_->checked() : Invariants());
  if (has_full_state) {
    return checked;
  }
  checked.add_all(settings_.invariants.has(Invariant::answers) ? Invariants{Invariant::answers}
                                                               : Invariants());
  return checked;
}

std::vector<std::string> Auditor::not_checked() const {
  std::vector<std::string> notes;
  std::vector<std::string_view> names;
  for (const Invariant invariant : settings_.invariants.members()) {
    if (!checked().has(invariant)) {
      names.push_back(name_of(invariant));
    }
  }
  if (!names.empty() && !violation_) {
    notes.push_back(
        fmt::format("{}, {}", fmt::join(names, ", "),
                    has_moved_ ? "which no move put to the test" : "since the body never moved"));
  }
  if (const auto tick = moves_.solids().inside_since(); tick && !violation_) {
    notes.push_back(
        fmt::format("never_through from tick {} on, since the body stayed inside a solid", *tick));
  }
  return notes;
}

Invariants needed_to_repeat(Invariant broken, const Invariants& checked) {
  Invariants needed{broken};
  for (const Invariant other : checked.members()) {
    if (broken == Invariant::answers &&
        (queries.has(other) || audit::BehaviourAudit::is_needed({other}))) {
      needed.add(other);
    }
  }
  return needed;
}

}  // namespace voxstep
