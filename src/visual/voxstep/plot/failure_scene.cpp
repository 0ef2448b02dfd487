#include "voxstep/plot/failure_scene.hpp"

#include <map>

#include <fmt/format.h>

#include "voxstep/plot/drawable.hpp"
#include "voxstep/run/loop.hpp"

namespace voxstep {
namespace {

constexpr Ticks trail_ticks = 240;

/// The ticks from the start of the failing move to its end.
TickWindow move_of(const Mismatch& mismatch) {
  return {std::max<Ticks>(*mismatch.tick - mismatch.length, 0), *mismatch.tick};
}

/// Keeps the ticks that were asked for, and ends the run after the last of them.
class MomentKeeper final : public Observer {
 public:
  MomentKeeper() { ignore_moves(); }

  void ask_for(const TickWindow& move) {
    moments_.try_emplace(move.first);
    moments_.try_emplace(move.last);
    for (Ticks tick = std::max<Ticks>(move.last - trail_ticks, 0); tick <= move.last; ++tick) {
      feet_.try_emplace(tick);
    }
    feet_.try_emplace(move.first);
  }

  bool is_needed() const { return !moments_.empty(); }

  void on_inputs(std::span<const Input> inputs) override {
    input_ = inputs.back();
    input_.commands = nullptr;
  }

  Ticks look(const Simulation& now) override {
    const Ticks tick = now.player().tick;
    if (const auto found = feet_.find(tick); found != feet_.end()) {
      found->second = now.player().position;
    }
    if (const auto found = moments_.find(tick); found != moments_.end()) {
      found->second = Moment{now.player(), input_, Observation(now, {}).ray(), now.world()};
    }
    const auto next = feet_.upper_bound(tick);
    return next == feet_.end() ? 0 : next->first - tick;
  }

  /// None if the run ended sooner, or if the body has been nowhere for the whole trail.
  std::optional<FailureScene> scene_of(const TickWindow& move, const Rules& rules) const {
    if (!moments_.at(move.last)) {
      return std::nullopt;
    }
    FailureScene scene{*moments_.at(move.first), *moments_.at(move.last),
                       body_of(moments_.at(move.last)->player, rules).extent()};
    for (auto at = feet_.lower_bound(move.last - trail_ticks); at != feet_.upper_bound(move.last);
         ++at) {
      if (is_drawable(at->second)) {
        scene.trail.push_back(at->second);
      }
    }
    return scene.trail.empty() ? std::nullopt : std::optional(std::move(scene));
  }

 private:
  Input input_;
  std::map<Ticks, std::optional<Moment>> moments_;
  std::map<Ticks, Vec3> feet_;
};

}  // namespace

std::vector<std::optional<FailureScene>> failure_scenes(const Scenario& scenario,
                                                        const Engine& engine,
                                                        std::span<const Failure> failures,
                                                        const TickWindow& window) {
  const auto is_shown = [&](const Mismatch& mismatch) {
    return mismatch.tick && contains(window, *mismatch.tick);
  };
  MomentKeeper keeper;
  for (const Failure& failure : failures) {
    if (is_shown(failure.mismatch)) {
      keeper.ask_for(move_of(failure.mismatch));
    }
  }
  const RunSetup setup = setup_of(scenario);
  if (keeper.is_needed()) {
    Simulation simulation(engine.start(setup), setup.rules);
    ScriptInputs inputs(scenario.script, scenario.spawn);
    play(simulation, inputs, keeper);
  }
  std::vector<std::optional<FailureScene>> scenes;
  for (const Failure& failure : failures) {
    const Mismatch& mismatch = failure.mismatch;
    scenes.push_back(is_shown(mismatch) ? keeper.scene_of(move_of(mismatch), setup.rules)
                                        : std::nullopt);
    if (scenes.back()) {
      frame_scene(*scenes.back(), mismatch.landmarks);
    }
  }
  return scenes;
}

std::string_view footing_of(const Player& player) {
  if (player.in_water || player.climbing) {
    return player.in_water ? "in water" : "climbing";
  }
  return player.on_ground ? "on the ground" : "in the air";
}

std::string failure_text(const Failure& failure) {
  // An invariant's meaning is a sentence, which ends by itself.
  const Mismatch& mismatch = failure.mismatch;
  std::string text = failure.name.empty() ? "" : failure.name + ": ";
  text += mismatch.invariant
              ? fmt::format("{} But {}", mismatch.expected, mismatch.actual)
              : fmt::format("expected {}; got {}", mismatch.expected, mismatch.actual);
  for (const std::string& note : failure.mismatch.notes) {
    text += "; note: " + note;
  }
  return text;
}

}  // namespace voxstep
