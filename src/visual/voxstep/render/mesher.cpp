#include <bitset>
#include <utility>

#include "voxstep/render/section_meshes.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

/// How a block type is drawn.
struct BlockLook {
  std::vector<Box> boxes;
  glm::dvec4 color{0};
  bool is_cube = false;
  bool is_opaque = false;
  bool is_opaque_cube = false;
  bool is_plant = false;
};

BlockLook look_of(const BlockType& type) {
  BlockLook look{shown_boxes(type), glm::dvec4(rgb_of(type.color), shown_opacity(type))};
  const bool is_cube = look.boxes == std::vector{whole_cell};
  look.is_plant = is_cube && type.kind == BlockKind::prop && !type.climbable;
  look.is_cube = is_cube && !look.is_plant;
  look.is_opaque = look.color.a == 1 && !look.is_plant;
  look.is_opaque_cube = look.is_opaque && is_cube;
  return look;
}

struct Face {
  int axis;
  bool is_high;
};

constexpr std::array<Face, 6> all_faces{
    {{0, false}, {0, true}, {1, false}, {1, true}, {2, false}, {2, true}}};

std::size_t code_of(const Face& face) {
  return static_cast<std::size_t>(2 * face.axis) + (face.is_high ? 1U : 0U);
}

/// The two axes along a face, in the order that runs anticlockwise from outside.
std::pair<int, int> axes_along(const Face& face) {
  return {(face.axis + (face.is_high ? 1 : 2)) % 3, (face.axis + (face.is_high ? 2 : 1)) % 3};
}

constexpr std::array sunlight{0.7, 0.8, 0.55, 1.0, 0.62, 0.88};

/// Meshes a part of one stored chunk at a time, from a copy of it with a border of its neighbours.
class Mesher {
 public:
  Mesher(const World& world, const Cell& origin, const Cell& chunk_size, int highest)
      : world_(world), origin_(origin), chunk_size_(chunk_size), highest_(highest) {}

  void add(const CellRange& cells) {
    corner_ = cells.min - 1;
    blocks_.fill(air_block);
    CellRange read{corner_, cells.max + 1};
    read.max.y = std::min(read.max.y, highest_);
    world_.for_each_chunk(read, [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
      for_each_cell(
          part, [&](const Cell& cell) { blocks_[slot_of(corner + cell)] = learn(chunk.at(cell)); });
    });
    for_each_cell(chunks_with(cells, chunk_size_), [&](const Cell& chunk) {
      const Cell low = chunk * chunk_size_;
      add_part(chunk, intersection(cells, {low, low + chunk_size_ - 1}));
    });
  }

  Mesh take() { return std::move(mesh_); }

 private:
  static constexpr std::size_t side = Chunk::size + 2;

  std::size_t slot_of(const Cell& cell) const {
    const glm::vec<3, std::size_t> at(cell - corner_);
    return (at.x * side + at.y) * side + at.z;
  }

  /// Returns air for a block that is not drawn.
  BlockId learn(BlockId block) {
    if (!looks_[block]) {
      looks_[block] = look_of(world_.types()[block]);
    }
    return looks_[block]->color.a > 0 ? block : air_block;
  }

  const BlockLook& look_at(const Cell& cell) const { return *looks_[blocks_[slot_of(cell)]]; }

  /// In cells.
  double floor_level() const {
    return world_.floor_y().value_or(-std::numeric_limits<double>::infinity()) / world_.cell_size();
  }

  void add_part(const Cell& chunk, const CellRange& cells) {
    const std::size_t before = mesh_.opaque.size() + mesh_.translucent.size();
    add_sheets(cells);
    for_each_cell(cells, [&](const Cell& cell) {
      if (blocks_[slot_of(cell)] != air_block && !is_buried(cell)) {
        add_block(cell);
      }
    });
    if (mesh_.opaque.size() + mesh_.translucent.size() > before) {
      mesh_.parts.push_back({chunk, static_cast<int>(mesh_.opaque.size()),
                             static_cast<int>(mesh_.translucent.size())});
    }
  }

  /// Most cells of solid ground are, and this is quicker than asking face by face.
  bool is_buried(const Cell& cell) const {
    const std::size_t slot = slot_of(cell);
    const auto is_cover = [&](std::size_t at) { return looks_[blocks_[at]]->is_opaque_cube; };
    return is_cover(slot) && is_cover(slot - 1) && is_cover(slot + 1) && is_cover(slot - side) &&
           is_cover(slot + side) && is_cover(slot - side * side) && is_cover(slot + side * side);
  }

  bool is_all(BlockId block, const CellRange& cells) const {
    bool is_same = blocks_[slot_of(cells.min)] == block;
    if (is_same) {
      for_each_cell(
          cells, [&](const Cell& cell) { is_same = is_same && blocks_[slot_of(cell)] == block; });
    }
    return is_same;
  }

  /// A sheet is a whole layer of one kind of cube, with nothing before it to hide or shade it. Flat
  /// ground is nearly all sheets, and each takes an eighth of the triangles of its faces.
  void add_sheets(const CellRange& cells) {
    constexpr double least_cells = 64;
    sheet_layers_.fill({});
    if (cell_count(cells) < least_cells || cells.min.y < floor_level()) {
      return;
    }
    for (const Face& face : all_faces) {
      const Cell border = Cell(1) - along(face.axis, 1);
      const Cell step = along(face.axis, face.is_high ? 1 : -1);
      CellRange layer = cells;
      for (int level = cells.min[face.axis]; level <= cells.max[face.axis]; ++level) {
        layer.min[face.axis] = layer.max[face.axis] = level;
        if (cell_count(layer) >= least_cells && look_at(layer.min).is_cube &&
            is_all(air_block, {layer.min + step - border, layer.max + step + border}) &&
            is_all(blocks_[slot_of(layer.min)], layer)) {
          add_sheet(layer, face);
          sheet_layers_[code_of(face)].set(layer_of(layer.min, face));
        }
      }
    }
  }

  std::size_t layer_of(const Cell& cell, const Face& face) const {
    return static_cast<std::size_t>(cell[face.axis] - corner_[face.axis]);
  }

  /// A fan with a corner at each cell of the rim, since one quad would leave cracks where the faces
  /// beside it end.
  void add_sheet(const CellRange& layer, const Face& face) {
    const BlockLook& look = look_at(layer.min);
    const glm::dvec4 color = look.color * glm::dvec4(Vec3(sunlight[code_of(face)]), 1);
    const auto [u, v] = axes_along(face);
    const Cell size = layer.max - layer.min + 1;
    const auto at = [&](const Vec3& place) {
      return vertex(layer.min, place, code_of(face), color);
    };
    Cell rim = along(face.axis, face.is_high ? 1 : 0);
    const Vertex middle = at(Vec3(rim) + Vec3(along(u, size[u]) + along(v, size[v])) / 2.0);
    std::vector<Vertex>& triangles = look.is_opaque ? mesh_.opaque : mesh_.translucent;
    for (const auto& [axis, way] : {std::pair(u, 1), {v, 1}, {u, -1}, {v, -1}}) {
      for (int count = 0; count < size[axis]; ++count) {
        const Vertex from = at(Vec3(rim));
        rim[axis] += way;
        triangles.insert(triangles.end(), {middle, from, at(Vec3(rim))});
      }
    }
  }

  void add_block(const Cell& cell) {
    const BlockLook& look = look_at(cell);
    const double floor = floor_level() - cell.y;
    for (Box box : look.boxes) {
      box.min.y = std::max(box.min.y, floor);
      if (box.min.y >= box.max.y) {
        continue;
      }
      if (look.is_plant) {
        add_plant(cell, look);
        return;
      }
      for (const Face& face : all_faces) {
        if (!sheet_layers_[code_of(face)][layer_of(cell, face)] && !is_hidden(cell, box, face)) {
          add_face(cell, box, face);
        }
      }
    }
  }

  bool is_hidden(const Cell& cell, const Box& box, const Face& face) const {
    const double level = face.is_high ? box.max[face.axis] : box.min[face.axis];
    const Cell step = along(face.axis, static_cast<int>(face.is_high && level == 1) -
                                           static_cast<int>(!face.is_high && level == 0));
    const BlockLook& beyond = look_at(cell + step);
    if (step != Cell(0) && beyond.is_opaque_cube) {
      return true;
    }
    if (!beyond.is_opaque && &beyond != &look_at(cell)) {
      return false;
    }
    Box skin = shifted(box, -Vec3(step));
    skin.min[face.axis] = skin.max[face.axis] =
        level - step[face.axis] + (face.is_high ? 1e-9 : -1e-9);
    return std::ranges::any_of(beyond.boxes,
                               [&](const Box& cover) { return encloses(cover, skin); });
  }

  /// Darker where cubes crowd the corner of a face.
  double light_at(const Cell& front, const Cell& across, const Cell& up) const {
    const int sides = static_cast<int>(look_at(front + across).is_opaque_cube) +
                      static_cast<int>(look_at(front + up).is_opaque_cube);
    return 1 - 0.14 * (sides == 2
                           ? 3
                           : sides + static_cast<int>(look_at(front + across + up).is_opaque_cube));
  }

  void add_face(const Cell& cell, const Box& box, const Face& face) {
    const BlockLook& look = look_at(cell);
    const std::size_t code = code_of(face);
    const auto [u, v] = axes_along(face);
    const Cell front = cell + along(face.axis, face.is_high ? 1 : -1);
    std::array<Vertex, 4> corners{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
      const Cell across = along(u, index == 1 || index == 2 ? 1 : -1);
      const Cell up = along(v, index >= 2 ? 1 : -1);
      const Vec3 place =
          glm::mix(box.min, box.max, glm::greaterThan(front - cell + across + up, Cell(0)));
      const double light = sunlight[code] * (look.is_opaque_cube ? light_at(front, across, up) : 1);
      corners[index] = vertex(cell, place, code, look.color * glm::dvec4(Vec3(light), 1));
    }
    add_quad(corners, look.is_opaque ? mesh_.opaque : mesh_.translucent);
  }

  /// Two crossed blades, each seen from both sides.
  void add_plant(const Cell& cell, const BlockLook& look) {
    constexpr std::size_t top_face = 3;
    const glm::dvec4 stem(glm::mix(Vec3(look.color), Vec3(0.2, 0.45, 0.2), 0.8), 1);
    const auto root = [&](double x, double z) {
      return vertex(cell, {0.5 + x / 5, 0, 0.5 + z / 5}, top_face, stem);
    };
    const auto tip = [&](double x, double z) {
      return vertex(cell, {0.5 + x, 0.7, 0.5 + z}, top_face, look.color);
    };
    for (const double x : {-0.2, 0.2}) {
      for (const double z : {-0.2, 0.2}) {
        add_quad({root(x, z), root(-x, -z), tip(-x, -z), tip(x, z)}, mesh_.opaque);
      }
    }
  }

  Vertex vertex(const Cell& cell, const Vec3& fractions, std::size_t face,
                const glm::dvec4& color) const {
    return {glm::vec4(Vec3(cell - origin_) + fractions, face + 8 * mesh_.parts.size()),
            glm::round(color * 255.0)};
  }

  static void add_quad(const std::array<Vertex, 4>& corners, std::vector<Vertex>& triangles) {
    // Split along the brighter diagonal, so that a dark corner stays in its corner.
    const std::size_t first =
        corners[0].color.g + corners[2].color.g >= corners[1].color.g + corners[3].color.g ? 0 : 1;
    for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U}) {
      triangles.push_back(corners[(first + index) % 4]);
    }
  }

  const World& world_;
  Cell origin_;
  Cell chunk_size_;
  int highest_;
  Cell corner_{0};
  std::array<std::bitset<side>, all_faces.size()> sheet_layers_{};
  std::array<BlockId, side * side * side> blocks_{};
  std::vector<std::optional<BlockLook>> looks_ = [&] {
    std::vector<std::optional<BlockLook>> looks(world_.types().all().size());
    looks[air_block].emplace();
    return looks;
  }();
  Mesh mesh_;
};

}  // namespace

Mesh mesh_of(const World& world, const CellRange& cells, const Cell& chunk_size, int highest) {
  std::vector<CellRange> parts;
  world.for_each_chunk(cells, [&](const Chunk&, const Cell& corner, const CellRange& part) {
    parts.push_back(shifted(part, corner));
  });
  std::ranges::sort(parts, CellOrder{}, &CellRange::min);
  Mesher mesher(world, cells.min, chunk_size, highest);
  for (const CellRange& part : parts) {
    mesher.add(part);
  }
  return mesher.take();
}

}  // namespace voxstep
