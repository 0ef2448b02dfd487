#include "voxstep/run/loop.hpp"

namespace voxstep {
namespace {

class BothListeners final : public Listener {
 public:
  BothListeners(InputSource& inputs, Observer& observer) : inputs_(inputs), observer_(observer) {
    if (!observer.hears_moves()) {
      ignore_moves();
    }
  }

  void on_event(const Event& event) override {
    inputs_.on_event(event);
    observer_.on_event(event);
  }
  void on_fill(const Fill& fill) override { observer_.on_fill(fill); }
  void on_move(const Player& player, const Input& input) override {
    observer_.on_move(player, input);
  }

 private:
  InputSource& inputs_;
  Observer& observer_;
};

}  // namespace

void play(Simulation& simulation, InputSource& inputs, Observer& observer) {
  BothListeners listener(inputs, observer);
  for (Ticks most = observer.look(simulation); most > 0; most = observer.look(simulation)) {
    const std::span<const Input> batch = inputs.next(simulation, most);
    if (batch.empty()) {
      return;
    }
    observer.on_inputs(batch);
    simulation.play(batch, listener);
  }
}

}  // namespace voxstep
