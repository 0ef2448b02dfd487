#include "voxstep/behaviour/testbed.hpp"

#include "voxstep/run/loop.hpp"

namespace voxstep {
namespace {

class RecordingObserver final : public Observer {
 public:
  explicit RecordingObserver(const Simulation& run) : recorder_(run) { ignore_moves(); }

  void on_inputs(std::span<const Input> inputs) override { input_ = inputs.front(); }
  Ticks look(const Simulation& now) override {
    if (now.player().tick > 0) {
      recorder_.see_tick(input_);
    }
    return recorder_.has_ended() ? 0 : 1;
  }
  const Recording& recording() const { return recorder_.recording(); }

 private:
  PathRecorder recorder_;
  Input input_;
};

}  // namespace

Testbed::Testbed(const Engine& engine, Draft like, const StopCondition& stop)
    : engine_(&engine), base_(std::move(like)), stop_(stop) {
  base_.world = World({.types = {}, .cell_size = cell(), .floor_y = {}, .protected_ranges = {}});
  base_.world_json = nullptr;
  base_.spawn = {.mode = base_.spawn.mode, .base_mode = base_.spawn.base_mode};
}

int Testbed::cells_for(double length) const {
  constexpr double most = 100'000;
  return static_cast<int>(whole_ticks(std::min(length / cell(), most)));
}

Testbed Testbed::at_rate(double tick_rate) const {
  Testbed other = *this;
  other.base_.tick_rate = tick_rate;
  return other;
}

Segment Testbed::hold(double seconds, Actions held) const {
  return {.ticks = ticks_taken(seconds, tick_rate()), .held = held};
}

Draft Testbed::scene(std::vector<Fill> blocks, const Vec3& feet,
                     std::vector<Segment> inputs) const {
  Draft draft = base_;
  draft.blocks = std::move(blocks);
  draft.spawn.position = feet * cell();
  draft.inputs = std::move(inputs);
  return draft;
}

Recording Testbed::play(const Draft& draft) const {
  const World world = world_of(draft);
  const Script script = script_of(draft.inputs);
  const RunSetup setup{world, make_rules(draft.physics, draft.tick_rate), draft.spawn, script,
                       stop_};
  Simulation simulation(engine_->start(setup), setup.rules);
  simulation.stop_measuring();
  ScriptInputs inputs(script, draft.spawn);
  RecordingObserver observer(simulation);
  voxstep::play(simulation, inputs, observer);
  return observer.recording();
}

BlockId built_in_block(std::string_view name) {
  static const BlockTypes types;
  return types.find(name).value();
}

double highest_y(std::span<const Vec3> path) {
  return std::ranges::max(path, {}, [](const Vec3& feet) { return feet.y; }).y;
}

}  // namespace voxstep
