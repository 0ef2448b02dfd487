#include "voxstep/sim/simulation.hpp"

namespace voxstep {
namespace {

class FillHasher final : public Listener {
 public:
  FillHasher(RunHash& hash, const World& world, Listener& next)
      : hash_(hash), world_(world), next_(next) {
    if (!next.hears_moves()) {
      ignore_moves();
    }
  }

  void on_event(const Event& event) override { next_.on_event(event); }
  void on_move(const Player& player, const Input& input) override { next_.on_move(player, input); }
  void on_fill(const Fill& fill) override {
    hash_.add(fill, world_.types());
    next_.on_fill(fill);
  }

 private:
  RunHash& hash_;
  const World& world_;
  Listener& next_;
};

class MoverCharacter final : public Character {
 public:
  explicit MoverCharacter(Mover mover) : mover_(std::move(mover)) {}

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    mover_(player, input, rules, world, listener);
  }
  std::unique_ptr<Character> fork() const override {
    return std::make_unique<MoverCharacter>(*this);
  }

 private:
  Mover mover_;
};

}  // namespace

Simulation::Simulation(World world, const Rules& rules, const Spawn& spawn)
    : Simulation({spawn_player(world, rules, spawn), std::move(world),
                  OwnedCharacter(make_built_in_character(rules))},
                 rules) {}

Simulation::Simulation(RunState start, const Rules& rules)
    : state_(std::move(start)), rules_(rules) {
  meter_.hash.add(state_.player);
}

void Simulation::hand_over(Mover mover) {
  state_.character = OwnedCharacter(mover ? std::make_unique<MoverCharacter>(std::move(mover))
                                          : make_built_in_character(rules_));
}

void Simulation::play(std::span<const Input> inputs, Listener& listener) {
  auto& [player, world, character] = state_;
  if (is_measured_) {
    FillHasher hasher(meter_.hash, world, listener);
    character->play({inputs, player, rules_, world, hasher, &meter_});
  } else {
    character->play({inputs, player, rules_, world, listener});
  }
}

void Simulation::play(ScriptCursor& script, Ticks ticks, Listener& listener) {
  while (ticks > 0) {
    const std::span<const Input> inputs = script.next(ticks);
    play(inputs, listener);
    ticks -= std::ssize(inputs);
  }
}

}  // namespace voxstep
