#include "voxstep/audit/behaviour_audit.hpp"

#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/behaviour/behaviours.hpp"
#include "voxstep/behaviour/probes.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/observe/observation.hpp"

namespace voxstep::audit {
namespace {

bool has_comparison(const Invariants& invariants) {
  return std::ranges::any_of(behaviour::comparisons,
                             [&](const auto& it) { return invariants.has(it.invariant); });
}

}  // namespace

BehaviourAudit::BehaviourAudit(const Engine& engine, const RunSetup& setup,
                               const CameraSettings& camera, const Simulation& run,
                               const AuditSettings& settings, MoveAudit& moves)
    : engine_(engine),
      setup_(setup),
      camera_(camera),
      run_(run),
      settings_(settings),
      moves_(moves),
      rules_(run, settings.invariants) {
  if (has_comparison(settings.invariants)) {
    recorder_.emplace(run);
  }
}

bool BehaviourAudit::is_needed(const Invariants& invariants) {
  Invariants own{Invariant::place_never_buries, Invariant::eye_in_body,
                 Invariant::near_plane_clear};
  own.add_all(RuleAudit::invariants);
  return has_comparison(invariants) || !invariants.within(own).empty();
}

Invariants BehaviourAudit::checked() const {
  Invariants checked = checked_;
  checked.add_all(rules_.checked());
  return checked;
}

std::optional<Violation> BehaviourAudit::see_move(const CompletedMove& move) {
  input_ = move.input;
  const bool may_bury = settings_.invariants.has(Invariant::place_never_buries) &&
                        input_.held.has(Action::place_block) && !moves_.overlap_of(move.after);
  revision_ = may_bury ? std::optional(run_.world().revision()) : std::nullopt;
  return rules_.check_move(move);
}

bool BehaviourAudit::aims_at_body() const {
  const Ray ray = Observation(run_, {}).ray();
  const auto hit = is_finite(ray.origin)
                       ? target_from(cast_ray(run_.world(), ray), run_.world(), ray)
                       : std::nullopt;
  return hit && would_overlap(run_.world(), body_of(run_.player(), run_.rules()),
                              run_.player().position, hit->cell + hit->normal, stone_block);
}

std::optional<Violation> BehaviourAudit::check_placing() {
  if (*revision_ == run_.world().revision()) {
    was_refused_ = was_refused_ || aims_at_body();
    return std::nullopt;
  }
  checked_.add(Invariant::place_never_buries);
  std::optional<Violation> violation = moves_.overlap_of(run_.player());
  if (violation) {
    violation->invariant = Invariant::place_never_buries;
    violation->surface = "";
    violation->what = "a block was placed, and " + violation->what;
  }
  return violation;
}

std::optional<Violation> BehaviourAudit::check_camera() {
  if (!settings_.invariants.has(Invariant::near_plane_clear)) {
    return std::nullopt;
  }
  checked_.add(Invariant::near_plane_clear);
  return check_near_plane(run_, camera_, moves_.tolerance().depth_at(run_.player().position));
}

std::optional<Violation> BehaviourAudit::see_tick() {
  const Player& player = run_.player();
  if (player.tick == 0) {
    return check_camera();
  }
  if (recorder_) {
    recorder_->see_tick(input_);
  }
  std::optional<Violation> violation = revision_ ? check_placing() : std::nullopt;
  // A tuning may put voxstep's own eye over the head on purpose.
  const bool is_tuned_out = engine_.profile().abilities.has(Ability::parameters) &&
                            run_.rules().eye_height > run_.rules().height;
  if (settings_.invariants.has(Invariant::eye_in_body) && !is_tuned_out) {
    checked_.add(Invariant::eye_in_body);
    keep_worse(violation, check_eye(run_, moves_.tolerance().depth_at(player.position)));
  }
  keep_worse(violation, check_camera());
  return violation;
}

std::optional<Violation> BehaviourAudit::see_end() {
  const Testbed testbed(engine_,
                        {.tick_rate = setup_.rules.tick_rate,
                         .physics = setup_.rules,
                         .world = setup_.world,
                         .spawn = setup_.spawn},
                        setup_.stop);
  // A game that never places anything has not refused.
  if (was_refused_ && !checked_.has(Invariant::place_never_buries) &&
      behaviour::places_blocks(testbed)) {
    checked_.add(Invariant::place_never_buries);
  }
  for (const auto& [invariant, check] : behaviour::comparisons) {
    if (!settings_.invariants.has(invariant)) {
      continue;
    }
    behaviour::Finding finding =
        check({testbed, setup_.world, setup_.spawn, recorder_->recording(), settings_.tick_rates});
    checked_.add_all(finding.is_checked ? Invariants{invariant} : Invariants());
    if (finding.violation) {
      return std::move(finding.violation);
    }
  }
  return std::nullopt;
}

}  // namespace voxstep::audit
