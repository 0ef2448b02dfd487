#include "voxstep/base/hints.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/step_up.hpp"
#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

constexpr double auto_jump_min_speed = 0.5;
constexpr double auto_jump_look_ahead = 0.3;

/// A whole cube with another on top of it is a wall.
bool may_be_ledge(const World& world, const Cell& cell) {
  const Cell above(cell.x, cell.y + 1, cell.z);
  return world.is_solid(cell) &&
         (!world.is_solid(above) || !world.has_unit_cells() ||
          (world.may_have(Trait::shaped) && world.has_any(Trait::shaped, {cell, above})));
}

/// The highest of the cell's solid boxes that would be in the body's way at `ahead`.
std::optional<Box> ledge_in(const Tick& tick, const Cell& cell, const Vec3& ahead) {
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
  slide_vertically(top - feet.y, blocks_of(tick), body, lifted);
  // Try two spots: the middle avoids a wall beside the ledge, and the edge a stair behind it.
  const Vec3 middle = (ledge.min + ledge.max) / 2.0;
  const auto fits_at = [&](const Vec3& spot) {
    return !highest_overlap(blocks_of(tick), body, {spot.x, top, spot.z});
  };
  return !lifted.blocked.y && (fits_at(middle) || fits_at(ahead));
}

VOXSTEP_NOINLINE void jump_if_ledge(Tick tick, const Cell& cell, const Vec3& ahead) {
  Player& player = tick.player;
  const auto ledge = ledge_in(tick, cell, ahead);
  if (ledge &&
      ledge->max.y - player.position.y >
          tick.rules.step_height + contact_margin(player.position.y) &&
      has_room_to_mount(tick, *ledge, ahead)) {
    player.momentum.y = tick.rules.auto_jump_velocity;
    player.coyote_substeps = 0;
    emit(tick, EventType::auto_jump, cell);
  }
}

}  // namespace

void try_auto_jump(const Tick& tick) {
  Player& player = tick.player;
  const Rules& rules = tick.rules;
  if (!rules.auto_jump || !player.on_ground || player.momentum.y >= rules.auto_jump_velocity) {
    return;
  }
  const double speed = glm::length(glm::dvec2(player.momentum.x, player.momentum.z));
  if (speed <= auto_jump_min_speed) {
    return;
  }
  const glm::dvec2 heading = glm::dvec2(player.momentum.x, player.momentum.z) / speed;
  const auto onward = [&](const Vec3& from, double distance) {
    return Vec3(from.x + heading.x * distance, from.y, from.z + heading.y * distance);
  };
  // A line is refused its whole move, so it may never come nearer to a ledge than one move's
  // length.
  const double stopping_distance = rules.body.is_line() ? speed * rules.substep_dt : 0;
  const Vec3 ahead = onward(player.position, std::max(auto_jump_look_ahead, stopping_distance));
  Vec3 toes = onward(ahead, rules.body.width() / 2);
  toes.y += contact_margin(toes.y);
  const Cell cell = tick.world.cell_at(toes);
  if (may_be_ledge(tick.world, cell)) {
    jump_if_ledge(tick, copy_of(cell), copy_of(ahead));
  }
}

bool is_against_bank(const Tick& tick, const Vec3& wish) {
  // The middle of the body has just cleared the surface, so a level bank is no higher than that.
  const Vec3 push = wish * tick.player.speed * tick.rules.substep_dt;
  return find_step(blocks_of(tick), tick.rules.body, tick.player.position, push,
                   tick.rules.height / 2)
      .has_value();
}

}  // namespace voxstep::detail
