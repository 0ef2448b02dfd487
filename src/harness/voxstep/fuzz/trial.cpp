#include "voxstep/fuzz/trial.hpp"

#include "voxstep/run/loop.hpp"

namespace voxstep {
namespace {

/// Audits a case until its verdict is settled, and counts what it exercises.
class TrialObserver final : public Observer {
 public:
  TrialObserver(const AuditedRun& run, const AuditSettings& settings,
                std::optional<std::uint64_t> sample)
      : auditor_(run, settings, sample),
        coverage_(run.simulation.player(), run.setup.world.cell_size()),
        keeps_states_(!sample) {}

  void on_fill(const Fill& /*fill*/) override { coverage_.count(CoverageKind::edits); }

  void on_move(const Player& player, const Input& input) override {
    auditor_.see_move(player, input);
    coverage_.see_move(player);
  }

  Ticks look(const Simulation& now) override {
    auditor_.see_tick();
    path_.push_back(now.player().position);
    if (keeps_states_) {
      states_.push_back(now.player());
    }
    return auditor_.is_settled() ? 0 : 1;
  }

  Trial finish(const Simulation& run) {
    auditor_.see_end();
    Trial trial{.violation = auditor_.verdict(),
                .coverage = coverage_.total(run.player()),
                .states = std::move(states_)};
    trial.coverage.checked = auditor_.checked();
    if (trial.violation) {
      trial.approach = approach_to(*trial.violation, run.rules().tick_rate);
    }
    return trial;
  }

 private:
  Approach approach_to(const Violation& violation, double tick_rate) const {
    const auto at = [&](Ticks tick) {
      return path_[static_cast<std::size_t>(std::clamp<Ticks>(tick, 0, std::ssize(path_) - 1))];
    };
    const Ticks start = violation.tick - violation.length;
    // A move that ends nowhere has no speed, so the one before it stands in.
    const Ticks measured = is_finite(at(start + 1)) ? start + 1 : start;
    return {at(start), at(violation.tick), glm::length(at(measured) - at(measured - 1)) * tick_rate,
            tick_rate};
  }

  Auditor auditor_;
  CoverageCounter coverage_;
  bool keeps_states_;
  std::vector<Vec3> path_;
  std::vector<Player> states_;
};

}  // namespace

Trial run_trial(RunSetup setup, const CameraSettings& camera, const TrialRules& rules,
                std::optional<std::uint64_t> sample) {
  setup.stop = rules.stop;
  try {
    Simulation simulation(rules.engine->start(setup), setup.rules);
    simulation.stop_measuring();
    ScriptInputs inputs(setup.plan, setup.spawn);
    TrialObserver observer({*rules.engine, setup, camera, simulation}, rules.audit, sample);
    play(simulation, inputs, observer);
    return observer.finish(simulation);
  } catch (const NoAnswer& error) {
    return {.violation = Violation{.invariant = Invariant::answers,
                                   .tick = setup.plan.ticks(),
                                   .surface = name_of(error.how()),
                                   .what = error.summary(),
                                   .exception = error.exception_name()},
            .approach = {setup.spawn.position, setup.spawn.position, 0, setup.rules.tick_rate},
            .coverage = {.cases = 1, .counts = {}},
            .errors = error.diagnostics()};
  }
}

Trial run_trial(const Draft& draft, const World& world, const TrialRules& rules,
                std::optional<std::uint64_t> sample) {
  const Script script = script_of(draft.inputs);
  return run_trial({world, make_rules(draft.physics, draft.tick_rate), draft.spawn, script},
                   draft.camera, rules, sample);
}

}  // namespace voxstep
