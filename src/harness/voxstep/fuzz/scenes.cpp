#include "voxstep/fuzz/scenes.hpp"

#include "voxstep/behaviour/testbed.hpp"

namespace voxstep {
namespace {

class SceneBuilder {
 public:
  SceneBuilder(const std::vector<BlockId>& palette, Rng& rng) : palette_(palette), rng_(rng) {}

  Scene build(SceneKind kind) {
    switch (kind) {
      case SceneKind::room:
        room();
        break;
      case SceneKind::corridor:
        corridor();
        break;
      case SceneKind::drop:
        drop();
        break;
      case SceneKind::clutter:
        clutter();
        break;
      case SceneKind::pool:
        pool();
        break;
    }
    if (rng_.percent(50)) {
      swap_x_and_z();
    }
    return std::move(scene_);
  }

 private:
  void add(const Cell& a, const Cell& b, BlockId block = stone_block) {
    scene_.blocks.push_back({spanned_by(a, b), block});
  }

  BlockId any_block() {
    return palette_.empty() || rng_.percent(40) ? stone_block : rng_.pick_from(palette_);
  }

  BlockId if_allowed(std::string_view name) const {
    const BlockId block = built_in_block(name);
    return std::ranges::count(palette_, block) > 0 ? block : stone_block;
  }

  /// A floor with its top at y = 0, and walls one cell thick, so that the player stays near things.
  void enclose(int half_x, int half_z, int height, int depth = 1) {
    scene_.play_area = {{-half_x, 0, -half_z}, {half_x, 0, half_z}};
    const Cell low(-half_x - 1, -depth, -half_z - 1);
    const Cell high(half_x + 1, height - 1, half_z + 1);
    add(low, {high.x, -1, high.z});
    if (rng_.percent(92)) {
      add({low.x, 0, low.z}, {low.x, high.y, high.z});
      add({high.x, 0, low.z}, high);
      add({low.x, 0, low.z}, {high.x, high.y, low.z});
      add({low.x, 0, high.z}, high);
    }
    if (rng_.percent(45)) {
      add({low.x, height, low.z}, {high.x, height, high.z});
    }
  }

  void flight_of_steps(const Cell& start, int way) {
    const BlockId block = rng_.pick(
        {if_allowed(way > 0 ? "stairs_east" : "stairs_west"), if_allowed("slab"), stone_block});
    const int width = rng_.between(0, 2);
    for (int step = rng_.between(1, 3); step >= 0; --step) {
      const Cell cell = start + Cell(step * way, step, 0);
      add(cell, cell + Cell(0, 0, width), block);
    }
  }

  void feature() {
    const Cell at = rng_.cell_in(scene_.play_area);
    const Cell run{rng_.sign() * rng_.between(1, 4), 0, rng_.sign() * rng_.between(1, 4)};
    const Cell up(0, rng_.between(0, 2), 0);
    switch (rng_.between(0, 9)) {
      case 0:  // A pillar.
        add(at, at + up, any_block());
        break;
      case 1:  // A corner, inside and out.
        add(at, at + up + Cell(run.x, 0, 0));
        add(at, at + up + Cell(0, 0, run.z));
        break;
      case 2:  // A wall with a gap one cell wide, or a doorway.
        add(at - Cell(3, 0, 0), at + Cell(3, 2, 0));
        add(at + Cell(0, rng_.between(0, 1), 0), at + Cell(0, rng_.between(1, 2), 0), air_block);
        break;
      case 3:  // A low ceiling.
        add(at + Cell(0, 1, 0) + up, at + Cell(0, 1, 0) + up + run, any_block());
        break;
      case 4:
        flight_of_steps(at, rng_.sign());
        break;
      case 5:  // A ledge.
        add(at, at + run, any_block());
        break;
      case 6:  // Two pillars that meet at an edge.
        add(at, at + Cell(0, 2, 0));
        add(at + glm::sign(run), at + glm::sign(run) + Cell(0, 2, 0));
        break;
      case 7:  // A patch of the floor that is something else.
        add(at - Cell(0, 1, 0), at - Cell(0, 1, 0) + run / 2, any_block());
        break;
      case 8:  // A wall with a ladder along it.
        add(at - Cell(1, 0, 0), at + Cell(1, 1, 0) + up);
        add(at + Cell(-1, 0, 1), at + Cell(1, 1, 1) + up, if_allowed("ladder"));
        break;
      default:  // A pit.
        add(at - Cell(1, 2, 1), at + Cell(1, -2, 1));
        add(at - Cell(0, 1, 0), at - Cell(0, 1, 0), air_block);
    }
  }

  void features(int least, int most) {
    for (int left = rng_.between(least, most); left > 0; --left) {
      feature();
    }
  }

  void room() {
    const Cell size = rng_.cell_in({{1, 3, 1}, {5, 6, 5}});
    enclose(size.x, size.z, size.y, rng_.pick({1, 1, 2}));
    features(0, 2 + size.x * size.z / 3);
  }

  void corridor() {
    const Cell size = rng_.cell_in({{3, 2, 0}, {10, 5, 0}});
    enclose(size.x, rng_.pick({0, 0, 1}), size.y);
    features(0, 3);
  }

  /// Thin floors far below the start.
  void drop() {
    const int half = rng_.pick({0, 1, 3, 8, 8});
    const int height = rng_.between(2, rng_.pick({16, 64, 128, 128}));
    for (int floors = rng_.between(1, 3), y = -1; floors > 0; --floors, y -= rng_.between(3, 30)) {
      add({-half, y, -half}, {half, y, half}, any_block());
    }
    if (rng_.percent(40)) {
      add({half, 0, -half}, {half, rng_.between(0, height), half});
    }
    scene_.play_area = {{-half / 2, height, -half / 2}, {half / 2, height, half / 2}};
  }

  void clutter() {
    enclose(3, 3, 5);
    for (int left = rng_.between(6, 30); left > 0; --left) {
      const Cell at = rng_.cell_in({{-3, -1, -3}, {3, 3, 3}});
      add(at, at, any_block());
    }
    scene_.play_area.max.y = 2;
  }

  void pool() {
    const int depth = rng_.between(1, 4);
    enclose(4, 4, 4, depth + 1);
    const BlockId water = if_allowed("water");
    const CellRange basin{rng_.cell_in({{-3, -depth, -3}, {0, -depth, 0}}),
                          rng_.cell_in({{0, -1, 0}, {3, -1, 3}})};
    add(basin.min, basin.max, water != stone_block ? water : air_block);
    features(0, 3);
    scene_.play_area.min.y = -depth;
  }

  void swap_x_and_z() {
    const auto swapped = [](const CellRange& range) {
      return CellRange{{range.min.z, range.min.y, range.min.x},
                       {range.max.z, range.max.y, range.max.x}};
    };
    static const std::array stairs{built_in_block("stairs_east"), built_in_block("stairs_west"),
                                   built_in_block("stairs_south"), built_in_block("stairs_north")};
    for (Fill& fill : scene_.blocks) {
      fill.cells = swapped(fill.cells);
      const auto kind =
          static_cast<std::size_t>(std::ranges::find(stairs, fill.block) - stairs.begin());
      fill.block = kind < stairs.size() && std::ranges::count(palette_, stairs[kind ^ 2U]) > 0
                       ? stairs[kind ^ 2U]
                       : fill.block;
    }
    scene_.play_area = swapped(scene_.play_area);
  }

  const std::vector<BlockId>& palette_;
  Rng& rng_;
  Scene scene_;
};

int draw_landmark(int farthest, Rng& rng) {
  const int kind = rng.between(0, 99);
  const int side = rng.sign();
  if (kind < 30) {
    return side * rng.between(0, 6);
  }
  if (kind < 65) {
    return side * (1 << rng.between(1, 7));
  }
  if (kind < 75) {
    return side * Chunk::size * rng.between(1, 20);
  }
  const int highest_power = static_cast<int>(std::bit_width(static_cast<unsigned>(farthest))) - 1;
  return side *
         (kind < 90 ? 1 << rng.between(8, highest_power) : rng.between(farthest / 2, farthest));
}

}  // namespace

Scene draw_scene(SceneKind kind, const std::vector<BlockId>& palette, Rng& rng) {
  return SceneBuilder(palette, rng).build(kind);
}

Cell draw_origin(const Scene& scene, int farthest, Rng& rng) {
  Cell origin(0);
  for (const int axis : {axis_x, axis_y, axis_z}) {
    // Faces that the player can reach, in preference to the outsides of the walls.
    int face = 0;
    for (int tries = 0; tries < 4; ++tries) {
      const CellRange cells = rng.pick_from(scene.blocks).cells;
      face = rng.percent(50) ? cells.min[axis] : cells.max[axis] + 1;
      if (face >= scene.play_area.min[axis] && face <= scene.play_area.max[axis] + 1) {
        break;
      }
    }
    origin[axis] = draw_landmark(farthest, rng) - (axis == axis_y && rng.percent(60) ? 0 : face);
  }
  return origin;
}

}  // namespace voxstep
