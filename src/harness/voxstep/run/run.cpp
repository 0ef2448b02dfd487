#include "voxstep/run/run.hpp"

#include <algorithm>
#include <cmath>

#include "voxstep/observe/chunk_tracker.hpp"
#include "voxstep/run/controlled.hpp"
#include "voxstep/run/playback.hpp"

namespace voxstep {
namespace {

class Audience final : public Listener {
 public:
  Audience(Judge& judge, const Observation& as_written, Recorder* recorder)
      : judge_(judge), as_written_(as_written), recorder_(recorder) {
    if (!judge.watches_moves()) {
      ignore_moves();
    }
  }

  void on_event(const Event& event) override {
    judge_.see_event(as_written_.is_placed() ? as_written_.shown(event) : event);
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

 private:
  Judge& judge_;
  const Observation& as_written_;
  Recorder* recorder_;
};

RunSummary play_and_judge(const Scenario& scenario, const std::vector<Expectation>& expectations,
                          const ControllerRun* controlled, Recorder* recorder) {
  Playback playback(scenario, controlled);
  Observation& now = playback.now();
  Judge judge(expectations, controlled);
  Observation unplaced(now.simulation(), scenario.camera, scenario.placement);
  Observation& as_written = unplaced.is_placed() ? unplaced : now;
  Audience audience(judge, as_written, recorder);
  ChunkTracker chunks;
  const bool tracks_chunks =
      scenario.record.has(Extra::chunks) || expects_chunk_events(scenario.expectations);
  for (;;) {
    if (tracks_chunks) {
      chunks.update(now, audience);
    }
    judge.see_tick(as_written);
    if (recorder != nullptr) {
      recorder->on_tick(now);
    }
    if (playback.finished()) {
      break;
    }
    const bool shows_every_tick = tracks_chunks || recorder != nullptr;
    playback.play_to(shows_every_tick ? now.tick() + 1 : judge.next_tick_to_see(now.tick()),
                     audience);
  }

  RunSummary summary;
  summary.last = now.player();
  summary.odometer = now.simulation().odometer();
  summary.seconds = now.simulation().time();
  summary.hash = now.simulation().hash();
  for (const EventSample& sample : judge.events()) {
    if (sample.count() > 0) {
      summary.events.push_back({spec_of(sample.first().front().type).name, sample.count()});
    }
  }
  summary.expectations = expectations.size();
  summary.failures = judge.failures(playback.tick());
  return summary;
}

RunSummary run_with(const Scenario& scenario, Recorder* recorder, Controller* controller) {
  if (controller == nullptr) {
    return play_and_judge(scenario, scenario.expectations, nullptr, recorder);
  }
  const std::vector<Expectation> expectations = expectations_for_controller(scenario);
  const ControllerRun controlled = ask_controller(*controller, scenario);
  return play_and_judge(scenario, expectations, &controlled, recorder);
}

}  // namespace

RunSummary run_scenario(const Scenario& scenario, Controller* controller) {
  return run_with(scenario, nullptr, controller);
}

RunSummary run_scenario(const Scenario& scenario, Recorder& recorder, Controller* controller) {
  return run_with(scenario, &recorder, controller);
}

}  // namespace voxstep
