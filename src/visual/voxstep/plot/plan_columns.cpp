#include "voxstep/plot/plan_columns.hpp"

#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

constexpr std::uint32_t endless_floor_color = 0xc2c6cc;
constexpr std::uint32_t unseen_floor_color = 0xf4f4f4;

bool covers_little(const BlockType& type) {
  double area = 0;
  for (const Box& box : type.boxes) {
    area += (box.max.x - box.min.x) * (box.max.z - box.min.z);
  }
  return area < 0.55 || reaches_above_its_cell(type);
}

double top_of(const BlockType& type) {
  double top = 0;
  for (const Box& box : type.boxes) {
    top = std::max(top, box.max.y);
  }
  return top;
}

}  // namespace

ColumnReader::ColumnReader(const World& world, const FloorPlan& plan)
    : world_(world),
      body_height_(plan.body_height),
      highest_(highest_shown_cell(plan.cut_height, world.cell_size())),
      // A block whose top is level with the endless floor is seen in it.
      lowest_(world.floor_y() ? highest_shown_cell(world.floor_y(), world.cell_size())
                              : -max_cell_coordinate),
      is_hazard_(world.types().all().size()) {
  for (const BlockId block : plan.hazards) {
    is_hazard_.at(block) = true;
  }
  world.for_each_chunk(all_cells, [&](const Chunk&, const Cell& corner, const CellRange&) {
    const Cell chunk = Chunk::containing(corner);
    chunks_[{chunk.x, chunk.z}].push_back(chunk.y);
  });
  for (auto& [column, heights] : chunks_) {
    std::ranges::sort(heights);
  }
}

int ColumnReader::head_cell(double feet) const {
  return floor_to_cell((feet + 0.8 * body_height_) / world_.cell_size());
}

std::optional<Cell> ColumnReader::next_block(Cell from) const {
  from.y = std::min(from.y, highest_);
  Cell index = Chunk::containing(from);
  const auto column = chunks_.find({index.x, index.z});
  if (column == chunks_.end()) {
    return std::nullopt;
  }
  for (auto above = std::ranges::upper_bound(column->second, index.y);
       above != column->second.begin() && from.y >= lowest_; --above) {
    index.y = above[-1];
    const Chunk& chunk = *world_.find_chunk(index);
    const int bottom = index.y * Chunk::size;
    for (from.y = std::min(from.y, bottom + Chunk::size - 1); from.y >= std::max(bottom, lowest_);
         --from.y) {
      const BlockId block = chunk.at(Chunk::local(from));
      if (block != air_block && (is_drawn(world_.types()[block]) || is_hazard_[block])) {
        return from;
      }
    }
  }
  return std::nullopt;
}

bool ColumnReader::note_in_passing(BlockId block, ColumnView& view) const {
  const BlockType& type = world_.types()[block];
  view.has_hazard = view.has_hazard || is_hazard_[block];
  view.has_ladder = view.has_ladder || type.climbable;
  if (!is_drawn(type) || type.kind == BlockKind::prop) {
    return true;
  }
  if (type.kind == BlockKind::solid && covers_little(type)) {
    view.fixture = view.fixture == air_block ? block : view.fixture;
    return true;
  }
  return false;
}

ColumnView ColumnReader::look_down(const Cell& from, bool may_be_wall) const {
  ColumnView view;
  for (auto cell = next_block(from); cell; cell = next_block(*cell - Cell(0, 1, 0))) {
    const BlockId block = world_.block_at(*cell);
    if (!note_in_passing(block, view)) {
      const BlockType& type = world_.types()[block];
      const bool is_wall =
          may_be_wall && cell->y == std::min(from.y, highest_) && world_.is_solid(from);
      view.kind = is_wall ? ColumnView::Kind::wall : ColumnView::Kind::floor;
      view.kind = type.kind == BlockKind::liquid ? ColumnView::Kind::liquid : view.kind;
      view.color = type.color;
      view.height = (cell->y + top_of(type)) * world_.cell_size();
      return view;
    }
  }
  if (const auto floor = world_.floor_y()) {
    view.kind = ColumnView::Kind::floor;
    view.color = endless_floor_color;
    view.height = *floor;
  }
  return view;
}

ColumnView ColumnReader::look_from_the_top(const Cell& column) const {
  const Cell above_cut(column.x, highest_ + 1, column.z);
  return look_down(above_cut, is_drawn(world_.types()[world_.block_at(above_cut)]));
}

std::optional<BlockId> ColumnReader::support_of(const PlanPlace& place) const {
  constexpr double thickest_skin = 0.06;
  const double feet = place.height / world_.cell_size();
  // A fence reaches up from the cell below.
  for (const int y : {place.cell.y, place.cell.y - 1, place.cell.y - 2}) {
    const BlockId block = world_.block_at({place.cell.x, y, place.cell.z});
    const BlockType& type = world_.types()[block];
    if (type.kind == BlockKind::solid && std::ranges::any_of(type.boxes, [&](const Box& box) {
          return std::abs(y + box.max.y - feet) <= thickest_skin;
        })) {
      return block;
    }
  }
  const auto floor = world_.floor_y();
  return floor && std::abs(*floor / world_.cell_size() - feet) <= thickest_skin
             ? std::optional(air_block)
             : std::nullopt;
}

ColumnView ColumnReader::look_at(const PlanPlace& place) const {
  // The feet may be over the edge of a neighbour.
  std::optional<BlockId> support = support_of(place);
  for_each_cell({{-1, 0, -1}, {1, 0, 1}}, [&](const Cell& offset) {
    support = support ? support : support_of({place.cell + offset, place.height});
  });
  ColumnView view{ColumnView::Kind::floor, unseen_floor_color, place.height};
  if (support == air_block) {
    view.color = endless_floor_color;
  } else if (support && is_drawn(world_.types()[*support])) {
    view.color = world_.types()[*support].color;
  }
  const int head = std::min(head_cell(place.height), highest_);
  for (Cell cell = place.cell; cell.y <= head; ++cell.y) {
    const BlockId block = world_.block_at(cell);
    const BlockType& type = world_.types()[block];
    if (!note_in_passing(block, view) && type.kind == BlockKind::liquid) {
      view.color = color_of(glm::mix(rgb_of(view.color), rgb_of(type.color), 0.6));
    }
  }
  return view;
}

}  // namespace voxstep
