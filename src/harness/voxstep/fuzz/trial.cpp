#include "voxstep/fuzz/trial.hpp"

#include "voxstep/audit/auditor.hpp"
#include "voxstep/run/loop.hpp"

namespace voxstep {
namespace {

/// Audits a case as far as its first violation, and counts what it exercises.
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
    if (keeps_states_) {
      states_.push_back(now.player());
    }
    return auditor_.is_settled() ? 0 : 1;
  }

  Trial finish(const Player& last) {
    return {auditor_.verdict(), coverage_.total(last), std::move(states_)};
  }

 private:
  Auditor auditor_;
  CoverageCounter coverage_;
  bool keeps_states_;
  std::vector<Player> states_;
};

}  // namespace

World world_of(const Draft& draft) {
  World world = draft.world;
  for (const Fill& fill : draft.blocks) {
    world.fill(fill);
  }
  return world;
}

Trial run_trial(const Draft& draft, const World& world, const TrialRules& rules,
                std::optional<std::uint64_t> sample) {
  const Script script = script_of(draft.inputs);
  const RunSetup setup{world, make_rules(draft.physics, draft.tick_rate), draft.spawn, script};
  Simulation simulation(rules.engine->start(setup), setup.rules);
  simulation.stop_measuring();
  ScriptInputs inputs(script, draft.spawn);
  TrialObserver observer({*rules.engine, setup, draft.camera, simulation}, rules.audit, sample);
  play(simulation, inputs, observer);
  return observer.finish(simulation.player());
}

}  // namespace voxstep
