#include "voxstep/route/route.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "voxstep/judge/judge.hpp"
#include "voxstep/observe/chunk_tracker.hpp"
#include "voxstep/route/step.hpp"
#include "voxstep/run/loop.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

/// Whether `next` is only more ticks of `last`.
bool goes_on(const Segment& last, const Segment& next) {
  const auto turns = [](const Segment& it) { return it.turn_yaw != 0 || it.turn_pitch != 0; };
  return last.held == next.held && last.forward == next.forward && last.strafe == next.strafe &&
         !turns(last) && !turns(next) && !next.commands &&
         (!next.look_yaw || next.look_yaw == last.look_yaw) &&
         (!next.look_pitch || next.look_pitch == last.look_pitch);
}

/// Turns a route into plain segments as the run goes. It plays those very segments and keeps them,
/// so what it keeps cannot replay differently.
class RouteInputs final : public InputSource {
 public:
  RouteInputs(const Scenario& scenario, const AuditedRun& run)
      : scenario_(scenario),
        segments_(scenario.script),
        ticks_to_begin_(scenario.script.ticks()),
        as_written_(run.simulation, scenario.camera, scenario.placement),
        events_(event_specs().size()),
        run_{run, scenario.placement, as_written_, events_} {}

  void on_event(const Event& event) override {
    const Event written = as_written_.is_placed() ? as_written_.shown(event) : event;
    events_[static_cast<std::size_t>(event.type)].add(written);
    if (step_) {
      step_->see_event(written);
    }
  }

  std::span<const Input> next(const Simulation& now, Ticks most) override {
    const Player& player = now.player();
    if (player.tick == piece_ends_at_) {
      std::optional<Segment> segment = next_segment();
      if (!segment) {
        return {};
      }
      keep(*segment);
      place_segment(*segment, scenario_.placement);
      piece_ends_at_ += segment->ticks;
      piece_ = script_of({*segment});
      cursor_.emplace(piece_, player.yaw, player.pitch);
    }
    return cursor_ ? cursor_->next(most) : std::span<const Input>();
  }

  PlayedRoute take() { return std::move(played_); }

 private:
  const Wait& wait() const { return scenario_.waits[written_->wait.value_or(0)]; }
  Ticks tick() const { return as_written_.tick(); }

  std::optional<Segment> next_segment() {
    while (step_ || ticks_to_begin_ > 0) {
      if (!step_) {
        begin_input();
      }
      if (!step_) {
        return with_unplayed_look(*written_);
      }
      Segment input = with_unplayed_look(one_tick());
      // Commands happen on a tick, so an input that has them lasts for one at least.
      if (step_->ends_before(input) && !input.commands) {
        unplayed_ = std::move(input);
        step_.reset();
      } else if (tick() - first_tick_ < written_->ticks) {
        return input;
      } else {
        give_up();
        break;
      }
    }
    return std::nullopt;
  }

  void begin_input() {
    count_input();
    written_ = &segments_.next();
    ticks_to_begin_ -= written_->ticks;
    first_tick_ = tick();
    if (written_->wait) {
      step_ = std::visit([&](const auto& end) { return make_step(end, run_); }, wait().end);
    }
  }

  Segment one_tick() const {
    const auto limit = static_cast<double>(written_->ticks);
    Segment input = tick() == first_tick_
                        ? *written_
                        : Segment{0, written_->held, written_->forward, written_->strafe};
    input.ticks = 1;
    input.turn_yaw = written_->turn_yaw / limit;
    input.turn_pitch = written_->turn_pitch / limit;
    input.wait.reset();
    return input;
  }

  /// A step that ends leaves its `look` to the next tick, even if it took none itself.
  Segment with_unplayed_look(Segment input) {
    const Segment unplayed = std::exchange(unplayed_, {});
    const bool is_walk = written_->wait && std::holds_alternative<WalkTo>(wait().end);
    input.look_yaw = input.look_yaw || is_walk ? input.look_yaw : unplayed.look_yaw;
    input.look_pitch = input.look_pitch ? input.look_pitch : unplayed.look_pitch;
    return input;
  }

  void keep(const Segment& segment) {
    if (!played_.inputs.empty() && goes_on(played_.inputs.back(), segment)) {
      played_.inputs.back().ticks += segment.ticks;
      return;
    }
    played_.inputs.push_back(segment);
    if (step_ && tick() > first_tick_) {
      count_input();
    }
  }

  void count_input() {
    if (++inputs_counted_ > limits::route_inputs) {
      throw InputError(
          scenario_.waits.front().place,
          fmt::format("the route comes to over {} inputs by tick {}", limits::route_inputs, tick()),
          "a run with walk_to or until keeps each input that it plays; shorten it");
    }
  }

  void give_up() {
    const Mismatch unmet = step_->unmet();
    const auto* condition = std::get_if<Expectation>(&wait().end);
    played_.overrun = {
        wait().place,
        condition != nullptr && !condition->name.empty() ? condition->name
                                                         : "an input ran out of time",
        fmt::format("{}, within {}", unmet.expected, counted(written_->ticks, "tick")),
        fmt::format("{}; the player was at {}", unmet.actual,
                    rounded(as_written_.player().position)),
        first_tick_};
  }

  const Scenario& scenario_;
  SegmentCursor segments_;
  Ticks ticks_to_begin_;  ///< The lengths and limits of the inputs that have not begun.
  Observation as_written_;
  EventLog events_;
  RouteRun run_;

  const Segment* written_ = nullptr;  ///< The input that began last.
  Ticks first_tick_ = 0;
  std::unique_ptr<RouteStep> step_;  ///< While that input waits.
  Segment unplayed_;

  Script piece_;  ///< The one plain segment that is being played.
  std::optional<ScriptCursor> cursor_;
  Ticks piece_ends_at_ = 0;

  PlayedRoute played_;
  std::size_t inputs_counted_ = 0;
};

/// Tells the inputs of chunks that enter and leave view, if they wait for any.
class RouteObserver final : public Observer {
 public:
  RouteObserver(const Scenario& scenario, const Simulation& simulation, InputSource& inputs)
      : tracks_chunks_(expects_chunk_events(conditions_of(scenario))),
        now_(simulation, scenario.camera),
        relay_(inputs) {
    ignore_moves();
  }

  Ticks look(const Simulation& /*now*/) override {
    if (tracks_chunks_) {
      chunks_.update(now_, relay_);
    }
    return tracks_chunks_ ? 1 : all_ticks.last;
  }

 private:
  class Relay final : public Listener {
   public:
    explicit Relay(InputSource& inputs) : inputs_(inputs) {}
    void on_event(const Event& event) override { inputs_.on_event(event); }

   private:
    InputSource& inputs_;
  };

  bool tracks_chunks_;
  Observation now_;
  Relay relay_;
  ChunkTracker chunks_;
};

PlayedRoute play_route(const Scenario& scenario, const Engine& engine) {
  const Script first_tick = script_of({{.ticks = 1}});
  const RunSetup setup{scenario.world, make_rules(scenario.physics, scenario.tick_rate),
                       scenario.spawn, first_tick};
  Simulation simulation(engine.start(setup), setup.rules);
  simulation.stop_measuring();
  const AuditedRun run{engine, setup, scenario.camera, simulation};
  RouteInputs inputs(scenario, run);
  RouteObserver observer(scenario, simulation, inputs);
  play(simulation, inputs, observer);
  return inputs.take();
}

}  // namespace

Scenario settled(Scenario scenario, const Engine& engine) {
  if (scenario.waits.empty()) {
    return scenario;
  }
  require_reported_conditions(scenario, engine.profile());
  scenario.played = std::make_shared<PlayedRoute>(play_route(scenario, engine));
  scenario.waits.clear();
  scenario.script = script_of(scenario.played->inputs);
  scenario.script.change_each([&](Segment& input) { place_segment(input, scenario.placement); });
  settle_snapshots(scenario.snapshots, scenario.script.ticks());
  return scenario;
}

}  // namespace voxstep
