#include "voxstep/route/step.hpp"

namespace voxstep {
namespace {

/// Judges the ticks of one input as if they were a run, and ends on the first that would pass.
class ConditionStep final : public RouteStep {
 public:
  ConditionStep(Expectation condition, const RouteRun& run)
      : condition_(std::move(condition)), run_(run), first_tick_(run.as_written.tick()) {
    if (auto* state = std::get_if<StateExpectation>(&condition_.rule)) {
      state->window.first = first_tick_;
    }
    watch_ = make_watch(condition_, run.audited);
  }

  void see_event(const Event& event) override { watch_->see_event(event); }

  bool ends_before(Segment& input) override {
    Observation& now = run_.as_written;
    // What the player faces before the input's own `look` says nothing of what it waits for.
    if (now.tick() == first_tick_ && looks_elsewhere(input)) {
      return false;
    }
    watch_->see_tick(now);
    watch_->see_end(now);
    mismatch_ = watch_->verdict(run_.events, now.tick());
    return !mismatch_;
  }

  Mismatch unmet() const override { return mismatch_.value_or(Mismatch()); }

 private:
  bool looks_elsewhere(Segment input) const {
    place_segment(input, run_.placement);
    const Player& player = run_.audited.simulation.player();
    return input.look_yaw.value_or(player.yaw) != player.yaw ||
           clamp_pitch(input.look_pitch.value_or(player.pitch)) != player.pitch;
  }

  Expectation condition_;
  const RouteRun& run_;
  Ticks first_tick_;
  std::unique_ptr<Watch> watch_;
  std::optional<Mismatch> mismatch_;
};

}  // namespace

std::unique_ptr<RouteStep> make_step(const Expectation& condition, const RouteRun& run) {
  return std::make_unique<ConditionStep>(condition, run);
}

}  // namespace voxstep
