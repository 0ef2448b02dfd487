#include "voxstep/base/names.hpp"
#include "voxstep/motion/minecraft/stages.hpp"

namespace voxstep::detail::minecraft {
namespace {

/// Whether the body is in the block, or leans on it.
bool touches(const World& world, const Box& box, const Cell& cell, const BlockType& type) {
  const bool is_solid = type.kind == BlockKind::solid;
  const auto is_leaned_on = [&](const Box& part) {
    return overlap(grown(box, Vec3(0.001)), world.place_box(cell, part));
  };
  return is_solid ? std::ranges::any_of(type.boxes, is_leaned_on)
                  : overlap(grown(box, Vec3(-0.001)), world.place_box(cell, whole_cell));
}

Mechanics mechanics_of_block(const Tick& tick, const Box& box, const Cell& cell) {
  const Player& player = tick.player;
  const BlockType& type = type_at(tick.world, cell);
  Mechanics found;
  // The game's water fills the cell, and a shape that it moves may be anywhere in it.
  if (overlap(grown(box, Vec3(-0.001)), tick.world.place_box(cell, whole_cell))) {
    found = type.left_out.within(
        {Mechanic::waterlogging, Mechanic::changing_shape, Mechanic::scaffolding});
  }
  // Still water flows toward a lower neighbour.
  if (player.in_water) {
    found.add_all(type.left_out.within({Mechanic::current}));
  }
  if ((type.left_out.empty() && type.material != Material::honey && type.friction == 1) ||
      !touches(tick.world, box, cell, type)) {
    return found;
  }
  found.add_all(type.left_out.without({Mechanic::waterlogging}));
  if (type.material == Material::honey && player.velocity.y < 0 && box.min.y < cell.y + 0.9375) {
    found.add(Mechanic::honey_wall);
  }
  if (type.material == Material::plain && type.friction != 1) {
    found.add(Mechanic::friction);
  }
  return found;
}

/// The rules look for a cobweb only where a move ends, and the game looks along its way.
bool passes_cobweb(const Tick& tick) {
  const Player& player = tick.player;
  const Vec3 back = player.previous_position - player.position;
  return largest_magnitude(back) >= 1 && !player.minecraft.webbed &&
         is_in_cobweb(blocks_of(tick), stretched(box_of(tick), back));
}

Mechanics mechanics_touched(const Tick& tick) {
  constexpr int ticks_of_air = 300;
  MinecraftState& state = tick.player.minecraft;
  Mechanics found;
  state.ticks_submerged = static_cast<std::int16_t>(
      std::clamp(state.ticks_submerged + (state.eye_in_water ? 1 : -4), 0, ticks_of_air));
  if (state.ticks_submerged == ticks_of_air) {
    found.add(Mechanic::drowning);
  }
  if (holds(tick, Action::fly) || holds(tick, Action::hover)) {
    found.add(Mechanic::flight);
  }
  if (const glm::dvec2 stick = stick_of(tick.input); stick != glm::sign(stick)) {
    found.add(Mechanic::analog_input);
  }
  if (passes_cobweb(tick)) {
    found.add(Mechanic::passed_cobweb);
  }
  const Box box = box_of(tick);
  const Box reach = grown(box, tick.player.in_water ? Vec3(1, 0.001, 1) : Vec3(0.001));
  if (const NearbyBlocks blocks = blocks_of(tick); blocks.may_have(Trait::left_out, reach) ||
                                                   blocks.may_have(Trait::own_material, reach) ||
                                                   blocks.may_have(Trait::own_friction, reach)) {
    for_each_cell(cells_in(reach),
                  [&](const Cell& cell) { found.add_all(mechanics_of_block(tick, box, cell)); });
  }
  return found;
}

}  // namespace

void log_left_out(const Tick& tick) {
  const Mechanics touched = mechanics_touched(tick);
  const Mechanics begun = touched.without(std::exchange(tick.player.minecraft.left_out, touched));
  for (std::size_t index = 0; (begun.bits() >> index) != 0; ++index) {
    if (const auto mechanic = static_cast<Mechanic>(index); begun.has(mechanic)) {
      emit(tick, EventType::left_out, name_of(mechanic));
    }
  }
}

}  // namespace voxstep::detail::minecraft
