#include <algorithm>
#include <cstddef>
#include <utility>

#include "voxstep/engine/controller_engine.hpp"
#include "voxstep/engine/positions_only.hpp"
#include "voxstep/engine/queries.hpp"
#include "voxstep/sim/player_view.hpp"

namespace voxstep {
namespace {

bool same_inputs(const Input& a, const Input& b) {
  return a.held == b.held && a.forward == b.forward && a.strafe == b.strafe && a.yaw == b.yaw &&
         a.pitch == b.pitch && a.commands == b.commands;
}

/// The protocol has no saved state. So this asks for the whole plan at once, and asks again from
/// the spawn whenever the run departs from what was last asked for.
class ControlledCharacter final : public PositionsOnlyCharacter {
 public:
  ControlledCharacter(const ControllerEngine& engine, const RunSetup& setup)
      : PositionsOnlyCharacter(engine.profile(), setup.world.cell_size()),
        engine_(engine),
        stop_(setup.stop) {
    ask({setup.world, setup.rules, setup.spawn, inputs_of(setup.plan, setup.spawn)});
  }

  void play(const TickBatch& batch) override {
    ask_unless_known(batch.player, batch.inputs);
    Character::play(batch);
  }

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    move(player, input, rules, world);
    const harness::State& state = state_at(player.tick);
    player.velocity = state.velocity ? vector_of(*state.velocity) : player.velocity;
    player.on_ground = state.on_ground.value_or(player.on_ground);
    if (supports(Ability::health)) {
      change_health(player, *state.health, listener);
    }
    listener.on_move(player, input);
    if (supports(Ability::edits)) {
      for (const harness::Edit& edit : state.edits) {
        apply(edit, player, world, listener);
      }
    }
  }

  std::unique_ptr<Character> fork() const override {
    return std::make_unique<ControlledCharacter>(*this);
  }

  // An answer says nothing of tick 0, so there the health and the eye are as after the first tick.
  void adjust_spawn(Player& player) const override {
    if (supports(Ability::health) && has_ticks()) {
      player.health = *state_at(1).health;
    }
  }

  Vec3 eye(const Player& player, const Rules& rules) const override {
    if (!supports(Ability::eyes) || !has_ticks()) {
      return eye_of(player, rules);
    }
    return player.tick > 0
               ? vector_of(*state_at(player.tick).eye)
               : player.position + (vector_of(*state_at(1).eye) - vector_of(state_at(1).position));
  }

  bool reports_ground() const override { return has_ticks() && state_at(1).on_ground.has_value(); }

  std::optional<RayHit> cast_ray(const World& world, const Ray& ray) const override {
    return supports(Ability::rays) ? cast_rays(world, {&ray, 1}).front()
                                   : Character::cast_ray(world, ray);
  }

  std::vector<std::optional<RayHit>> cast_rays(const World& world,
                                               std::span<const Ray> rays) const override {
    return supports(Ability::rays) ? ask_for_hits({engine_, last_->run, stop_}, world, rays)
                                   : Character::cast_rays(world, rays);
  }

  std::vector<bool> cull(const Camera& camera, std::span<const Box> boxes) const override {
    return supports(Ability::culling) ? ask_for_kept({engine_, last_->run, stop_}, camera, boxes)
                                      : Character::cull(camera, boxes);
  }

 private:
  struct Exchange {
    ControlledRun run;
    Answer answer;
  };

  bool supports(Ability ability) const { return engine_.profile().abilities.has(ability); }
  bool has_ticks() const { return !last_->answer.ticks.empty(); }
  const harness::State& state_at(Ticks tick) const {
    return last_->answer.ticks[static_cast<std::size_t>(tick) - 1];
  }

  /// The floor is endless and a request is not, so it asks again with more if the player needs it.
  void ask(ControlledRun run) {
    run.floor = hull(run.floor, usual_floor(run));
    for (;;) {
      Answer answer = engine_.ask(request_for(run, engine_.profile()), stop_);
      const auto wider = wider_floor(run, answer);
      if (!wider) {
        last_ = std::make_shared<Exchange>(Exchange{std::move(run), std::move(answer)});
        return;
      }
      run.floor = *wider;
    }
  }

  void ask_unless_known(const Player& player, std::span<const Input> inputs) {
    const auto asked = std::span(last_->run.inputs).subspan(static_cast<std::size_t>(player.tick));
    if (std::ranges::mismatch(inputs, asked, same_inputs).in1 == inputs.end()) {
      return;
    }
    ControlledRun run = last_->run;
    run.inputs.resize(static_cast<std::size_t>(player.tick));
    run.inputs.insert(run.inputs.end(), inputs.begin(), inputs.end());
    // Keys mostly stay down, so asking ahead spares a request for each tick. The longer they have
    // been down, the further it asks.
    const Input held = inputs.back();
    const auto streak =
        std::ranges::find_if_not(run.inputs.rbegin(), run.inputs.rend(),
                                 [&](const Input& it) { return same_inputs(it, held); }) -
        run.inputs.rbegin();
    const Ticks ahead = std::max<Ticks>(streak, ticks_taken(0.75, run.rules.tick_rate));
    run.inputs.insert(run.inputs.end(), static_cast<std::size_t>(ahead), held);
    ask(std::move(run));
  }

  static void change_health(Player& player, double health, Listener& listener) {
    const double before = std::exchange(player.health, health);
    const auto emit = [&](EventType type, const std::array<Datum, 3>& values) {
      listener.on_event({player.tick, type, player.position, values});
    };
    if (player.tick > 1 && health < before) {
      emit(EventType::damage, {before - health, health, Datum()});
      if (before > 0 && health <= 0) {
        emit(EventType::death, {});
      }
    } else if (player.tick > 1 && health > before) {
      emit(EventType::heal, {health - before, health, Datum()});
    }
  }

  void apply(const harness::Edit& edit, const Player& player, World& world,
             Listener& listener) const {
    const Cell cell = vector_of(edit.cell);
    const auto write = [&](const Fill& fill) {
      world.fill(fill);
      listener.on_fill(fill);
    };
    // The controller was sent the floor as blocks, and may dig into them.
    if (world.floor_y() && !edit.solid && contains(last_->run.floor, cell)) {
      world.set_floor_y(std::nullopt);
      write({last_->run.floor, bedrock_block});
    }
    const BlockId named = edit.solid ? stone_block : world.block_at(cell);
    write({{cell, cell}, edit.solid ? stone_block : air_block});
    listener.on_event({player.tick,
                       edit.solid ? EventType::place_block : EventType::break_block,
                       player.position,
                       {cell, std::string_view(world.types()[named].name), Datum()}});
  }

  Vec3 next_position(const Player& player, const Input& input) override {
    ask_unless_known(player, {&input, 1});
    return vector_of(state_at(player.tick + 1).position);
  }

  bool is_teleport(Ticks tick) const override { return state_at(tick).teleported; }

  const ControllerEngine& engine_;
  StopCondition stop_;
  std::shared_ptr<const Exchange> last_;
};

}  // namespace

std::unique_ptr<Character> ControllerEngine::spawn(const RunSetup& setup) const {
  return std::make_unique<ControlledCharacter>(*this, setup);
}

}  // namespace voxstep
