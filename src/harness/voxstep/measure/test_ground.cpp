#include "voxstep/measure/test_ground.hpp"

namespace voxstep {
namespace {

constexpr int ground_level = 8;  // In cells.
constexpr int platform_length = 6;

/// A lane that is wider than the body, from `first` to `last` along Z.
CellRange lane(const Testbed& testbed, const glm::ivec2& layers, int first, int last) {
  const int side = testbed.cells_for(testbed.body().width() / 2);
  return {{ground_level - side, layers.x, first}, {ground_level + side, layers.y, last}};
}

void add_partial_blocks(Draft& draft, const CellRange& cells, const Box& shape) {
  BlockTypes types;
  const BlockId block = types.define({.name = "part", .boxes = {shape}});
  draft.world = World({std::move(types), draft.world.cell_size(), {}, {}});
  draft.blocks.push_back({cells, block});
}

/// Whole cells, and the fraction of one that is left over.
std::pair<int, double> split_length(double length, double cell) {
  const double thousandths = std::round(1000 * length / cell);
  return {static_cast<int>(thousandths / 1000), std::fmod(thousandths, 1000) / 1000};
}

}  // namespace

TestGround::Path TestGround::play(Draft draft) const {
  draft.spawn.yaw = 180;
  Path path = testbed_.play(draft).path;
  for (Vec3& feet : path) {
    feet -= draft.spawn.position;
  }
  return path;
}

TestGround::Path TestGround::on_open_ground(std::vector<Segment> inputs) const {
  Draft draft = testbed_.scene({}, Vec3(ground_level) + Vec3(0.5, 0, 0.5), std::move(inputs));
  draft.world.set_floor_y(ground_level * testbed_.cell());
  return play(std::move(draft));
}

TestGround::Path TestGround::off_an_edge(double run_up, std::optional<double> gap,
                                         std::vector<Segment> inputs) const {
  const double cell = testbed_.cell();
  const int edge = testbed_.cells_for(run_up + testbed_.body().width()) + 2;
  const glm::ivec2 layers(ground_level - 2, ground_level - 1);
  const double start = edge + (testbed_.body().width() / 2 - run_up) / cell;
  Draft draft = testbed_.scene({{lane(testbed_, layers, 0, edge - 1), stone_block}},
                               {ground_level + 0.5, ground_level, start}, std::move(inputs));
  if (gap) {
    const auto [whole, part] = split_length(*gap, cell);
    const int far = edge + whole;
    draft.blocks.push_back({lane(testbed_, layers, far, far + platform_length), stone_block});
    if (part > 0) {
      add_partial_blocks(draft, lane(testbed_, layers, far, far), {{0, 0, part}, Vec3(1)});
    }
  }
  return play(std::move(draft));
}

TestGround::Path::const_iterator TestGround::arrival(const Path& path, double face,
                                                     double top) const {
  return std::ranges::find_if(path, [&](const Vec3& feet) {
    return feet.z + testbed_.body().width() / 2 > face + testbed_.touch() &&
           feet.y > top - testbed_.cell() / 2000;
  });
}

bool TestGround::crosses_gap(double run_up, double gap, std::vector<Segment> inputs) const {
  const Path path = off_an_edge(run_up, gap, std::move(inputs));
  const double face = run_up - testbed_.body().width() / 2 + gap;
  return arrival(path, face, 0) != path.end();
}

std::optional<double> TestGround::mount_ledge(double height, std::vector<Segment> inputs) const {
  const int wall = testbed_.cells_for(testbed_.body().width()) + 2;
  const int end = wall + platform_length;
  const double face = testbed_.body().width() / 2 + testbed_.touch();
  const auto [whole, part] = split_length(height, testbed_.cell());
  const int top = ground_level + whole;
  Draft draft = testbed_.scene(
      {{lane(testbed_, {ground_level - 2, ground_level - 1}, 0, end), stone_block},
       {lane(testbed_, {ground_level - 1, top - 1}, wall, end), stone_block}},
      {ground_level + 0.5, ground_level, wall - face / testbed_.cell()}, std::move(inputs));
  if (part > 0) {
    add_partial_blocks(draft, lane(testbed_, {top, top}, wall, end), {Vec3(0), {1, part, 1}});
  }
  const Path path = play(std::move(draft));
  return arrival(path, face, height) == path.end() ? std::nullopt
                                                   : std::optional(highest_y(path) - height);
}

std::optional<double> TestGround::greatest(const std::function<bool(double)>& works) const {
  const std::int64_t parts = fineness_ == Fineness::whole_cells ? 1 : 1000;
  const auto length = [&](std::int64_t count) {
    return static_cast<double>(count) / static_cast<double>(parts) * testbed_.cell();
  };
  constexpr std::int64_t most_cells = 4096;
  const auto found = greatest_whole(std::max(parts / 8, std::int64_t{1}), most_cells * parts,
                                    [&](std::int64_t count) { return works(length(count)); });
  return found ? std::optional(length(*found)) : std::nullopt;
}

std::optional<std::int64_t> greatest_whole(std::int64_t first, std::int64_t limit,
                                           const std::function<bool(std::int64_t)>& works) {
  std::int64_t good = 0;
  std::int64_t bad = std::min(first, limit);
  while (works(bad)) {
    if (bad == limit) {
      return std::nullopt;
    }
    good = std::exchange(bad, std::min(2 * bad, limit));
  }
  while (bad - good > 1) {
    const std::int64_t middle = (good + bad) / 2;
    (works(middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace voxstep
