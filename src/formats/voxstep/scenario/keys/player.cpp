#include <fmt/format.h>

#include "voxstep/collision/probe.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::detail {
namespace {

/// Where a body that overlaps a solid would stand, if it were lifted clear.
std::optional<Vec3> free_place_above(const World& world, const Body& body, Vec3 position) {
  constexpr int most_lifts = 512;
  for (int lift = 0; lift < most_lifts; ++lift) {
    const auto solid = highest_overlap(world, body, position);
    if (!solid) {
      return position;
    }
    position.y = solid->max.y;
  }
  return std::nullopt;
}

}  // namespace

Form player_form(Spawn& spawn, Mode usual_mode, const MotionTraits& motion, BlockTypes& types,
                 std::optional<Place>& position_place) {
  return form::object(spawn, {.mode = usual_mode}, [&](Keys& keys, Spawn& it) {
    // Such a motion looks at every block in the box around a move.
    const double fastest = motion.is_tunable ? max_speed : limits::untunable_speed;
    const auto check_mode = [&](const Node& node) {
      if (!motion.is_tunable && it.mode != Mode::walk) {
        node.fail("the minecraft preset has only the mode walk", "leave the mode out");
      }
    };
    const auto note_position = [&](const Node& node) { position_place = node.value().place; };
    keys.required("position", form::vector(it.position, limits::coordinate).then(note_position),
                  "The centre of the feet.");
    keys.optional("velocity", form::vector(it.velocity, {-fastest, fastest})
                                  .then([&](const Node&) { it.starts_at_rest = false; })
                                  .written_if(!it.starts_at_rest || it.velocity != Vec3(0)));
    keys.optional("yaw", form::number(it.yaw, limits::angle), "0 faces -Z, and 90 faces -X.");
    keys.optional("pitch", form::number(it.pitch, limits::angle), "Positive looks up.");
    keys.optional("mode", form::choice(it.mode, "mode").then(check_mode));
    keys.optional("health", form::number(it.health, limits::amount));
    keys.optional("selected", block_form(it.selected, types), "The block that `place` puts down.");
  });
}

void check_spawn(const Scenario& scenario, const Place& place) {
  const World& world = scenario.world;
  const Body body = make_rules(scenario.physics, scenario.tick_rate).body;
  const Placement& placement = scenario.placement;
  const Vec3 position = placement.placed_point(scenario.spawn.position);
  const auto solid = highest_overlap(world, body, position);
  if (!solid) {
    return;
  }
  const std::string problem = "player.position: the spawn is inside a solid: ";
  const auto free = free_place_above(world, body, position);
  const std::string help =
      fmt::format("the position is the centre of the feet{}",
                  free ? "; there is room at " + describe(placement.written_point(*free)) : "");
  if (world.floor_y() && position.y < *world.floor_y()) {
    throw InputError(
        place,
        problem + "it is below floor_y, " + describe(*world.floor_y() - placement.offset().y),
        help);
  }
  const Box core = body.core_at(world, position);
  Cell cell =
      world.cell_at((glm::max(solid->min, core.min) + glm::min(solid->max, core.max)) / 2.0);
  // A fence reaches up out of its own cell.
  cell.y -= would_overlap(world, body, position, cell, world.block_at(cell)) ? 0 : 1;
  throw InputError(place,
                   fmt::format("{}the body overlaps {} in cell {}", problem,
                               in_quotes(world.types()[world.block_at(cell)].name),
                               describe(placement.written_cell(cell))),
                   help);
}

}  // namespace voxstep::detail
