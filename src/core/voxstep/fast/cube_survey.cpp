#include <bit>

#include "voxstep/fast/clearance.hpp"

// A clearance in the four columns of cells that a body is in, or comes to next.

namespace voxstep::fast {
namespace {

/// A set of cells: sixteen heights in each column. The first column is the hindmost.
using Cells = std::uint64_t;
constexpr int height_count = 16;
constexpr Cells ahead_on_x = 0xffff'0000'ffff'0000;
constexpr Cells ahead_on_z = 0xffff'ffff'0000'0000;

Cells layer(int height) { return Cells{0x0001'0001'0001'0001} << static_cast<unsigned>(height); }
Cells layers_below(int height) { return layer(height) - layer(0); }

/// A bit for each height at which there is one of these.
std::uint16_t heights_of(Cells cells) {
  cells |= cells >> 32U;
  return static_cast<std::uint16_t>(cells | cells >> 16U);
}

int top_of(Cells cells) { return height_count - std::countl_zero(heights_of(cells)); }

class FourColumns {
 public:
  /// `corner` is the lowest cell of the hindmost, at the bottom or the middle of a chunk. `signs`
  /// lead to the others.
  FourColumns(const World& world, const Cell& corner, const Cell& signs)
      : cell_size_(world.cell_size()), corner_(corner), signs_(signs) {
    if (Chunk::local(corner).y == 0) {
      read(world, corner.y, [](unsigned bits) { return bits; });
    } else {
      read(world, corner.y, [](unsigned bits) { return bits >> 8U; });
      read(world, corner.y + 8, [](unsigned bits) { return (bits & 0xffU) << 8U; });
    }
  }

  Cells solid() const { return solid_; }
  Cells shaped() const { return shaped_; }
  Traits traits() const { return traits_; }

  /// The cells must make a box, and be at least one.
  Box box_of(Cells cells) const {
    const int first = std::countr_zero(cells);
    const int last = 63 - std::countl_zero(cells);
    const auto faces = [&](int axis, unsigned shift) {
      const int a = corner_[axis] + signs_[axis] * (first >> shift & 1);
      const int b = corner_[axis] + signs_[axis] * (last >> shift & 1);
      return glm::dvec2(std::min(a, b), std::max(a, b) + 1) * cell_size_;
    };
    const glm::dvec2 x = faces(axis_x, 4);
    const glm::dvec2 y =
        glm::dvec2(corner_.y + (first & 15), corner_.y + (last & 15) + 1) * cell_size_;
    const glm::dvec2 z = faces(axis_z, 5);
    return {{x[0], y[0], z[0]}, {x[1], y[1], z[1]}};
  }

  /// The highest and foremost of `faced`, with the solids that are level with it in `room`.
  Box wall_at(Cells faced, Cells room) const {
    const Cells level = layer(top_of(faced) - 1);
    const Cells solids = solid_ & level & room;
    const Cells foremost = std::bit_floor(faced & level);
    const Cells row = level & ((foremost & ahead_on_z) != 0 ? ahead_on_z : ~ahead_on_z);
    const Cells file = (foremost & ahead_on_x) != 0 ? ahead_on_x : ~ahead_on_x;
    const Cells pair = (solids & row) == row ? row : solids & file;
    return box_of(solids == level ? level : pair);
  }

 private:
  template <class Shift>
  void read(const World& world, int y, Shift shift) {
    const Cell first(corner_.x, y, corner_.z);
    const Cell last(first.x + signs_.x, y, first.z + signs_.z);
    const auto read_each = [&](const auto& chunk_at) {
      const auto read_one = [&](int x, int z, unsigned place) {
        if (const Chunk* chunk = chunk_at(Cell(x, y, z))) {
          const Cell local = Chunk::local({x, y, z});
          solid_ |= Cells{shift(chunk->bits_at(Trait::solid, local.x, local.z))} << place;
          shaped_ |= shift(chunk->bits_at(Trait::shaped, local.x, local.z));
          traits_.add_all(chunk->traits());
        }
      };
      read_one(first.x, first.z, 0);
      read_one(last.x, first.z, 16);
      read_one(first.x, last.z, 32);
      read_one(last.x, last.z, 48);
    };
    const auto find = [&](const Cell& cell) { return world.find_chunk(Chunk::containing(cell)); };
    if (Chunk::containing(first) == Chunk::containing(last)) {
      read_each([chunk = find(first)](const Cell&) { return chunk; });
    } else {
      read_each(find);
    }
  }

  double cell_size_;
  Cell corner_;
  Cell signs_;
  Cells solid_ = 0;
  Cells shaped_ = 0;  ///< All put in the first column.
  Traits traits_;
};

/// Whether the body comes to the next cell on X before that on Z.
bool crosses_x_first(const Box& core, const Box& column, const Vec3& travel) {
  const Vec3 gap = glm::mix(core.min - column.min, column.max - core.max,
                            glm::greaterThanEqual(travel, Vec3(0)));
  return gap.x * std::abs(travel.z) < gap.z * std::abs(travel.x);
}

}  // namespace

bool survey_cubes(const World& world, const Body& body, const Heading& heading,
                  Clearance& clearance) {
  const auto& [position, travel, on_ground] = heading;
  const double cell_size = world.cell_size();
  const double extent = largest_magnitude(position) + height_count * cell_size;
  const double slack = 16 * contact_margin(extent);
  const bool suits_cells = body.width() + largest_magnitude(horizontal(travel)) <= cell_size &&
                           body.height() <= 4 * cell_size &&
                           std::min(body.width(), body.height()) > 2 * slack;
  if (!suits_cells || world.may_have(Trait::overhanging) ||
      !(extent < max_cell_coordinate * cell_size)) {
    return false;
  }
  const Box core = grown(body.box_at(position), Vec3(-slack / 2));
  const auto cell_at = [&](const Vec3& point) {
    const Vec3 cells = point * world.cells_per_unit();
    return Cell(floor_within_grid(cells.x), floor_within_grid(cells.y), floor_within_grid(cells.z));
  };
  const Cell low = cell_at(core.min);
  const Cell high = cell_at(core.max);
  const Cell back(travel.x < 0, 0, travel.z < 0);
  const Cell corner(low.x + (high.x - low.x) * back.x, (low.y - 2) & -8,
                    low.z + (high.z - low.z) * back.z);
  const Cell signs = 1 - 2 * back;
  const FourColumns columns(world, corner, signs);

  const Cells underfoot = layers_below(low.y - corner.y);
  const Cells overhead = ~layers_below(high.y - corner.y + 1);
  const Cells blocked = columns.solid() & ~(underfoot | overhead);
  const Cells next_on_x = low.x == high.x ? ahead_on_x : 0;
  const Cells next_on_z = low.z == high.z ? ahead_on_z : 0;
  const Cells own = ~(next_on_x | next_on_z);
  const Cells wall_on_x = blocked & next_on_x & ~next_on_z;
  const Cells wall_on_z = blocked & next_on_z & ~next_on_x;
  Cells room = ~(wall_on_x != 0 ? next_on_x : 0) & ~(wall_on_z != 0 ? next_on_z : 0);
  if ((blocked & room) != 0) {
    room &= crosses_x_first(core, columns.box_of(1), travel) ? ~next_on_z : ~next_on_x;
  }
  // The lowest layer never counts as free, since a fence below it would reach up into it.
  const Cells ground = layer(top_of((columns.solid() & room & underfoot) | 1U) - 1);
  const int top = std::countr_zero(heights_of(columns.solid() & room & overhead) | 0x8000U);
  if ((blocked & room) != 0 || (columns.shaped() & ~overhead & -ground) != 0) {
    return false;
  }
  Box space = columns.box_of(room & (layer(top) - (ground << 1U)));
  const double floor = world.floor_y().value_or(-never);
  space.min.y = std::max(space.min.y, floor);

  ClearanceBuilder builder(space, body, slack);
  if (space.min.y == floor) {
    builder.add_wall<axis_y>(-1, floor_box(floor));
  } else if (const Cells held = columns.solid() & ground & own; held != 0) {
    builder.add_wall<axis_y>(-1, columns.wall_at(held, room));
  }
  if (const Cells roof = columns.solid() & layer(top) & own;
      roof != 0 && position.y + travel.y > builder.open().max.y &&
      (columns.shaped() & layer(top)) == 0) {
    builder.add_wall<axis_y>(1, columns.wall_at(roof, room));
  }
  if (wall_on_x != 0) {
    builder.add_wall<axis_x>(signs.x, columns.wall_at(wall_on_x, next_on_x));
  }
  if (wall_on_z != 0) {
    builder.add_wall<axis_z>(signs.z, columns.wall_at(wall_on_z, next_on_z));
  }
  builder.finish(columns.traits(), clearance);
  return true;
}

}  // namespace voxstep::fast
