#include "voxstep/motion/minecraft/blocks.hpp"

#include <tuple>

namespace voxstep::detail::minecraft {
namespace {

/// Just over half a block, so that a slab takes after the block beneath it.
constexpr float footing_depth = 0.500001F;

float speed_factor_of(const BlockType& type) {
  return type.material == Material::soul_sand || type.material == Material::honey ? 0.4F : 1;
}

float jump_factor_of(const BlockType& type) { return type.material == Material::honey ? 0.5F : 1; }

/// That of the feet's cell, or else of the ground.
float factor_at_feet(float (*factor_of)(const BlockType&), const World& world,
                     const Player& player) {
  if (!world.may_have(Trait::own_material)) {
    return 1;
  }
  const float here = factor_of(type_at(world, floor_to_cell(player.position)));
  return here != 1 ? here : factor_of(block_under(world, player, footing_depth));
}

double water_surface(const World& world, const Cell& cell) {
  const float height = is_water(world, cell + Cell(0, 1, 0)) ? 1 : 8.0F / 9;
  // Past the heights that the game has, a float would be too coarse to say where water ends.
  constexpr int highest_in_game = 2048;
  return std::abs(cell.y) < highest_in_game ? static_cast<float>(cell.y) + height
                                            : cell.y + static_cast<double>(height);
}

}  // namespace

bool is_clear(const NearbyBlocks& blocks, const Box& box) {
  bool is_met = false;
  blocks.for_each_solid(box, 0, [&](const Box& solid) { is_met = is_met || overlap(box, solid); });
  return !is_met;
}

std::optional<Cell> find_support(const NearbyBlocks& blocks, const Box& box, const Vec3& feet) {
  const Box sliver{box.min - Vec3(0, 1e-6, 0), {box.max.x, box.min.y, box.max.z}};
  const auto rank = [&](const Cell& cell) {
    const Vec3 way = Vec3(cell) + 0.5 - feet;
    return std::tuple(-glm::dot(way, way), cell.y, cell.z, cell.x);
  };
  std::optional<Cell> best;
  if (blocks.world().floor_y() > sliver.min.y) {
    best = floor_to_cell({feet.x, sliver.min.y, feet.z});
  }
  blocks.for_each_block_box(sliver, [&](const Box& solid, const Cell& cell) {
    if (overlap(sliver, solid) && (!best || rank(cell) > rank(*best))) {
      best = cell;
    }
  });
  return best;
}

void set_support(Player& player, const std::optional<Cell>& support) {
  const Cell offset = support ? *support - floor_to_cell(player.position) : Cell(0);
  player.minecraft.support = {offset.x, offset.z};
}

const BlockType& block_under(const World& world, const Player& player, float depth) {
  const glm::ivec2& support = player.minecraft.support;
  return type_at(
      world, floor_to_cell(player.position - Vec3(0, depth, 0)) + Cell(support.x, 0, support.y));
}

float slip_underfoot(const World& world, const Player& player) {
  switch (world.may_have(Trait::own_material) ? block_under(world, player, footing_depth).material
                                              : Material::plain) {
    case Material::ice:
      return 0.98F;
    case Material::blue_ice:
      return 0.989F;
    case Material::slime:
      return 0.8F;
    default:
      return 0.6F;
  }
}

float speed_factor(const World& world, const Player& player) {
  const float factor = factor_at_feet(speed_factor_of, world, player);
  return factor != 1 && is_water(world, floor_to_cell(player.position)) ? 1 : factor;
}

float jump_factor(const World& world, const Player& player) {
  return factor_at_feet(jump_factor_of, world, player);
}

bool is_on_slime(const World& world, const Player& player) {
  return world.may_have(Trait::own_material) &&
         block_under(world, player, contact_depth).material == Material::slime;
}

bool is_on_climbable(const NearbyBlocks& blocks, const Vec3& feet) {
  if (!blocks.may_have(Trait::climbable, {feet, feet})) {
    return false;
  }
  const Cell here = floor_to_cell(feet);
  return blocks.world().is_climbable(here, type_at(blocks.world(), here));
}

bool is_in_cobweb(const NearbyBlocks& blocks, const Box& box) {
  bool is_caught = false;
  if (blocks.may_have(Trait::own_material, box)) {
    for_each_cell(cells_in(grown(box, Vec3(-1e-5F))), [&](const Cell& cell) {
      is_caught = is_caught || type_at(blocks.world(), cell).material == Material::cobweb;
    });
  }
  return is_caught;
}

bool is_water(const World& world, const Cell& cell) {
  return world.may_have(Trait::liquid) && type_at(world, cell).kind == BlockKind::liquid;
}

bool has_water_cell(const World& world, const Box& box) {
  bool is_found = false;
  for_each_cell(cells_in(box),
                [&](const Cell& cell) { is_found = is_found || is_water(world, cell); });
  return is_found;
}

std::optional<double> water_depth(const NearbyBlocks& blocks, const Box& box) {
  if (!blocks.may_have(Trait::liquid, box)) {
    return std::nullopt;
  }
  const World& world = blocks.world();
  const Box inner = grown(box, Vec3(-0.001));
  double surface = -never;
  for_each_cell(cells_in(inner), [&](const Cell& cell) {
    surface = is_water(world, cell) ? std::max(surface, water_surface(world, cell)) : surface;
  });
  return surface >= inner.min.y ? std::optional(surface - inner.min.y) : std::nullopt;
}

bool is_under_water(const NearbyBlocks& blocks, const Vec3& point) {
  if (!blocks.may_have(Trait::liquid, {point, point})) {
    return false;
  }
  const Cell cell = floor_to_cell(point);
  return is_water(blocks.world(), cell) && point.y < water_surface(blocks.world(), cell);
}

}  // namespace voxstep::detail::minecraft
