#include "voxstep/sim/simulation.hpp"

#include <utility>

namespace voxstep {
namespace {

class FillHasher final : public Listener {
 public:
  FillHasher(RunHash& hash, const BlockTypes& types, Listener& next)
      : hash_(hash), types_(types), next_(next) {}

  void on_event(const Event& event) override { next_.on_event(event); }

  void on_move(const Player& player, const Input& input) override { next_.on_move(player, input); }
  void on_fill(const Fill& fill) override {
    hash_.add(fill, types_);
    next_.on_fill(fill);
  }

 private:
  RunHash& hash_;
  const BlockTypes& types_;
  Listener& next_;
};

}  // namespace

Simulation::Simulation(World world, const Rules& rules, const Spawn& spawn)
    : world_(std::move(world)), rules_(rules), player_(spawn_player(world_, rules_, spawn)) {
  hash_.add(player_);
}

[[gnu::flatten]] void Simulation::step(const Input& input, Listener& listener) {
  if (mover_ || may_edit(player_, input)) [[unlikely]] {
    step_hashing_fills(input, listener);
  } else {
    stepper_(player_, input, rules_, world_, listener);
  }
  hash_.add(player_);
  odometer_.add(player_);
}

[[gnu::flatten]] void Simulation::play(ScriptCursor& script, Ticks ticks, Listener& listener) {
  for (; ticks > 0; --ticks) {
    step(script.next(), listener);
  }
}

void Simulation::step_hashing_fills(const Input& input, Listener& listener) {
  FillHasher hasher(hash_, world_.types(), listener);
  if (mover_) {
    mover_(player_, input, rules_, world_, hasher);
  } else {
    stepper_(player_, input, rules_, world_, hasher);
  }
}

}  // namespace voxstep
