#include "voxstep/run/run.hpp"

#include <iterator>

#include <fmt/format.h>

#include "voxstep/observe/chunk_tracker.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/run/left_out.hpp"
#include "voxstep/run/loop.hpp"

namespace voxstep {
namespace {

/// Shows a run to its judge and its recorder.
class JudgedRun final : public Observer {
 public:
  JudgedRun(const Scenario& scenario, const Simulation& simulation, Judge& judge,
            Recorder* recorder)
      : last_tick_(scenario.script.ticks()),
        tracks_chunks_(scenario.record.has(Extra::chunks) ||
                       expects_chunk_events(scenario.expectations)),
        judge_(judge),
        recorder_(recorder),
        now_(simulation, scenario.camera),
        unplaced_(simulation, scenario.camera, scenario.placement) {
    if (!judge.watches_moves()) {
      ignore_moves();
    }
  }

  void on_inputs(std::span<const Input> inputs) override {
    if (recorder_ != nullptr) {
      recorder_->on_input(inputs.front());
    }
  }
  void on_event(const Event& event) override {
    if (event.type == EventType::left_out) {
      left_out_.add_all(now_.simulation().player().minecraft.left_out);
    }
    judge_.see_event(unplaced_.is_placed() ? unplaced_.shown(event) : event);
    if (recorder_ != nullptr) {
      recorder_->on_event(event);
    }
  }
  void on_move(const Player& player, const Input& input) override {
    judge_.see_move(player, input);
  }
  void on_fill(const Fill& fill) override {
    if (recorder_ != nullptr) {
      recorder_->on_fill(fill);
    }
  }

  Ticks look(const Simulation& /*now*/) override {
    if (tracks_chunks_) {
      chunks_.update(now_, *this);
    }
    judge_.see_tick(as_written());
    if (recorder_ != nullptr) {
      recorder_->on_tick(now_);
    }
    const Ticks tick = now_.tick();
    const bool needs_every_tick = tracks_chunks_ || recorder_ != nullptr;
    return std::min(needs_every_tick ? tick + 1 : judge_.next_tick_to_see(tick), last_tick_) - tick;
  }

  const Mechanics& left_out() const { return left_out_; }

  Judgement finish() {
    if (recorder_ != nullptr) {
      recorder_->on_end(now_);
    }
    return judge_.judgement(as_written());
  }

 private:
  /// Expectations are in the coordinates that the scenario was written in.
  Observation& as_written() { return unplaced_.is_placed() ? unplaced_ : now_; }

  Ticks last_tick_;
  bool tracks_chunks_;
  Judge& judge_;
  Recorder* recorder_;
  Observation now_;
  Observation unplaced_;
  ChunkTracker chunks_;
  Mechanics left_out_;
};

RunSummary run_script(const Scenario& scenario, Recorder* recorder, const Engine& engine) {
  if (!scenario.waits.empty()) {
    return run_script(settled(scenario, engine), recorder, engine);
  }
  ScriptInputs inputs(scenario.script, scenario.spawn);
  return run_scenario(scenario, inputs, recorder, engine);
}

}  // namespace

std::optional<Failure> route_failure(const Scenario& scenario) {
  if (!scenario.played || !scenario.played->overrun) {
    return std::nullopt;
  }
  const auto& [place, name, expected, actual, first_tick] = *scenario.played->overrun;
  const Ticks last_tick = scenario.script.ticks();
  return Failure{
      locate(place),
      name,
      {expected,
       actual,
       last_tick,
       {fmt::format("it waited from tick {} to {}, where the run ends", first_tick, last_tick)}}};
}

RunSummary run_scenario(const Scenario& scenario, InputSource& inputs, Recorder* recorder,
                        const Engine& engine) {
  const std::vector<Expectation> expectations = expectations_for(scenario, engine.profile());
  const RunSetup setup = setup_of(scenario);
  Simulation simulation(engine.start(setup), setup.rules);
  Judge judge(expectations, {engine, setup, scenario.camera, simulation});
  JudgedRun run(scenario, simulation, judge, recorder);
  play(simulation, inputs, run);

  RunSummary summary;
  static_cast<Judgement&>(summary) = run.finish();
  summary.last = simulation.player();
  summary.odometer = simulation.odometer();
  summary.seconds = simulation.time();
  summary.hash = simulation.hash();
  for (const EventSample& sample : judge.events()) {
    if (sample.count() > 0) {
      summary.events.push_back({spec_of(sample.first().front().type).name, sample.count()});
    }
  }
  // That a route is followed to its end is one more thing expected of it.
  summary.expectations = expectations.size() + (scenario.played ? 1U : 0U);
  summary.checked += scenario.played ? 1U : 0U;
  if (auto failure = route_failure(scenario)) {
    summary.failures.insert(summary.failures.begin(), std::move(*failure));
  }
  summary.left_out = run.left_out();
  std::ranges::move(left_out_notes(summary.left_out, "the run"),
                    std::back_inserter(summary.not_checked));
  std::ranges::move(engine.left_out(scenario), std::back_inserter(summary.not_checked));
  if (std::ranges::any_of(scenario.snapshots,
                          [](const ShotRequest& request) { return request.shot.verify; })) {
    summary.not_checked.emplace_back("its snapshots, which `voxstep snapshot` verifies");
  }
  if (auto failure = wrong_engine(scenario, engine.profile())) {
    summary.failures = {std::move(*failure)};
  }
  return summary;
}

RunSummary run_scenario(const Scenario& scenario, const Engine& engine) {
  return run_script(scenario, nullptr, engine);
}

RunSummary run_scenario(const Scenario& scenario, Recorder& recorder, const Engine& engine) {
  return run_script(scenario, &recorder, engine);
}

}  // namespace voxstep
