#include <algorithm>
#include <optional>

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/step_up.hpp"
#include "voxstep/sim/stages.hpp"

namespace voxstep::detail {
namespace {

constexpr double auto_jump_min_speed = 0.5;
constexpr double auto_jump_look_ahead = 0.3;

/// The highest of the cell's solid boxes that would be in the body's way at `ahead`.
std::optional<Box> ledge_in(const Tick& tick, const Cell& cell, const Vec3& ahead) {
  if (!tick.world.has_any(Trait::solid, {copy_of(cell), copy_of(cell)})) {
    return std::nullopt;
  }
  const Box core = tick.rules.body.core_at(tick.world, ahead);
  std::optional<Box> highest;
  for (const Box& fractions : tick.world.types()[tick.world.block_at(cell)].boxes) {
    const Box box = tick.world.place_box(cell, fractions);
    if (overlap(core, box) && (!highest || box.max.y > highest->max.y)) {
      highest = box;
    }
  }
  return highest;
}

bool has_room_to_mount(const Tick& tick, const Box& ledge, const Vec3& ahead) {
  const Body& body = tick.rules.body;
  const Vec3& feet = tick.player.position;
  const double top = ledge.max.y;
  Slide lifted{feet};
  slide_vertically(top - feet.y, tick.world, body, lifted);
  // The middle of the ledge is clear of a wall beside it; its edge is clear of a stair behind it.
  const Vec3 middle = (ledge.min + ledge.max) / 2.0;
  return !lifted.blocked.y && (fits(tick.world, body, {middle.x, top, middle.z}) ||
                               fits(tick.world, body, {ahead.x, top, ahead.z}));
}

}  // namespace

void try_auto_jump(const Tick& tick) {
  Player& player = tick.player;
  const Rules& rules = tick.rules;
  if (!rules.auto_jump || !player.on_ground || player.momentum.y >= rules.auto_jump_velocity) {
    return;
  }
  const double speed = glm::length(horizontal(player.momentum));
  if (speed <= auto_jump_min_speed) {
    return;
  }
  const Vec3 heading = horizontal(player.momentum) / speed;
  // A line is refused its whole move, so it may never come nearer to a ledge than one move's
  // length.
  const double stopping_distance = rules.body.is_line() ? speed * rules.substep_dt : 0;
  const Vec3 ahead = player.position + heading * std::max(auto_jump_look_ahead, stopping_distance);
  const double margin = contact_margin(player.position.y);
  const Cell cell =
      tick.world.cell_at(ahead + heading * (rules.body.width() / 2) + Vec3(0, margin, 0));
  const auto ledge = ledge_in(tick, cell, ahead);
  if (ledge && ledge->max.y - player.position.y > rules.step_height + margin &&
      has_room_to_mount(tick, *ledge, ahead)) {
    player.momentum.y = rules.auto_jump_velocity;
    player.coyote_substeps = 0;
    emit(tick, EventType::auto_jump, cell);
  }
}

bool is_against_bank(const Tick& tick, const Vec3& wish) {
  // The middle of the body has just cleared the surface, so a level bank is no higher than that.
  const Vec3 push = wish * tick.player.speed * tick.rules.substep_dt;
  return find_step(tick.world, tick.rules.body, tick.player.position, push, tick.rules.height / 2)
      .has_value();
}

}  // namespace voxstep::detail
