#include "voxstep/base/names.hpp"
#include "voxstep/sim/tick_context.hpp"

namespace voxstep::detail {

void take_damage(const Tick& tick, double amount, DamageCause cause) {
  if (amount <= 0) {
    return;
  }
  double& health = tick.player.health;
  const bool was_alive = health > 0;
  // Ten blows of 0.1 take all of 1, whatever rounding leaves over.
  health = health - amount > contact_margin(tick.rules.max_health) ? health - amount : 0;
  emit(tick, EventType::damage, amount, health, name_of(cause));
  if (was_alive && health == 0) {
    emit(tick, EventType::death);
  }
}

void heal(const Tick& tick, double amount) {
  if (amount <= 0) {
    return;
  }
  tick.player.health = std::min(tick.player.health + amount, tick.rules.max_health);
  emit(tick, EventType::heal, amount, tick.player.health);
}

}  // namespace voxstep::detail
