#include "voxstep/plot/block_finder.hpp"

#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

/// How far a point is from the middle of a cell, squared, as seen along an axis.
double flat_gap(const Vec3& point, const Cell& cell, int depth_axis) {
  const Vec3 gap = (point - Vec3(cell) - 0.5) * (Vec3(1) - along(depth_axis, 1.0));
  return glm::dot(gap, gap);
}

const Vec3& nearest_guide(const std::vector<Vec3>& guides, const Cell& cell, int depth_axis) {
  return *std::ranges::min_element(
      guides, {}, [&](const Vec3& point) { return flat_gap(point, cell, depth_axis); });
}

}  // namespace

BlockFinder::BlockFinder(const Surroundings& around)
    : around_(around),
      highest_(highest_shown_cell(around.cut_height, around.first.cell_size())),
      body_{around.first.in_cells(around.body.min), around.first.in_cells(around.body.max)},
      bounds_(is_empty(around.last.bounds()) ? around.first.bounds()
                                             : hull(around.first.bounds(), around.last.bounds())) {
  for (const Vec3& feet : around.path) {
    guides_.push_back(around.first.in_cells(feet));
    heights_.push_back(guides_.back().y);
  }
  std::ranges::sort(heights_);
}

BlockId BlockFinder::block_ever_in(const Cell& cell) const {
  for (const World* world : {&around_.first, &around_.last}) {
    if (const BlockId block = world->block_at(cell);
        cell.y <= highest_ && is_drawn(world->types()[block])) {
      return block;
    }
  }
  return air_block;
}

double BlockFinder::height_share(const Cell& cell) const {
  const double low = heights_.front() - std::max(3.0, body_.max.y * 1.5);
  return std::clamp((cell.y - low) / (heights_.back() + 1 - low), 0.0, 1.0);
}

std::optional<Cell> BlockFinder::search_column(Cell from, int last, int way, bool for_block) const {
  constexpr int most_steps = 600;
  for (int left = most_steps; left > 0 && (way > 0 ? from.y <= last : from.y >= last); --left) {
    if ((block_ever_in(from) != air_block) == for_block) {
      return from;
    }
    const Cell chunk = Chunk::containing(from);
    if (around_.first.find_chunk(chunk) == nullptr && around_.last.find_chunk(chunk) == nullptr) {
      from.y = chunk.y * Chunk::size + (way > 0 ? Chunk::size - 1 : 0);
    }
    from.y += way;
  }
  return std::nullopt;
}

bool BlockFinder::is_stood_on(const Cell& cell) const {
  constexpr double thickest_skin = 0.06;
  return std::ranges::any_of(around_.first.types()[block_ever_in(cell)].boxes, [&](const Box& box) {
    const double top = cell.y + box.max.y;
    const auto height = std::ranges::lower_bound(heights_, top - 1e-6);
    return height != heights_.end() && *height <= top + thickest_skin;
  });
}

BlocksSeen BlockFinder::from_above(const Cell& place) const {
  const auto at = [&](int y) { return Cell(place.x, y, place.z); };
  if (!contains(bounds_, at(bounds_.min.y))) {
    return {};
  }
  // Where the path passes a place at several heights, as a fall does, the highest counts.
  const double near =
      std::sqrt(flat_gap(nearest_guide(guides_, place, axis_y), place, axis_y)) + body_.max.x;
  double feet = heights_.front();
  for (const Vec3& guide : guides_) {
    feet = flat_gap(guide, place, axis_y) <= near * near + 1e-9 ? std::max(feet, guide.y) : feet;
  }
  const int head = floor_to_cell(feet + body_.max.y - 1e-6);
  const std::optional<double> floor = around_.first.floor_y();
  const int lowest =
      floor ? std::max(bounds_.min.y, floor_to_cell(*floor / around_.first.cell_size() - 1e-6))
            : bounds_.min.y;
  BlocksSeen seen{search_column(at(std::min(head, bounds_.max.y)), lowest, -1, true)};
  if (seen.block == at(head)) {
    return seen;
  }
  const int highest =
      std::min(floor_to_cell(heights_.back() + 3 * std::max(body_.max.y, 1.0)), bounds_.max.y);
  seen.overhead = search_column(at(std::max(head + 1, bounds_.min.y)), highest, 1, true);
  const auto air =
      seen.overhead ? search_column(*seen.overhead, highest + 1, 1, false) : std::nullopt;
  // A level that the path stands on elsewhere is a platform, and is shown whole.
  return air && is_stood_on(at(air->y - 1)) ? BlocksSeen{at(air->y - 1)} : seen;
}

BlocksSeen BlockFinder::from_the_side(const Cell& place, int depth_axis, int stride) const {
  constexpr int most_tries = 64;
  const double middle = nearest_guide(guides_, place, depth_axis)[depth_axis];
  // A wall that the body only touches stays out of the cut.
  const double reach = body_.max.x * 0.99;
  for (const double depth : {middle, middle - reach, middle + reach}) {
    // The diagonal meets any floor or wall that crosses the place, however thin.
    for (int step = 0; step < std::min(stride, most_tries); ++step) {
      Cell cell = place + step;
      cell[depth_axis] = floor_to_cell(depth);
      if (block_ever_in(cell) != air_block) {
        return {cell};
      }
    }
  }
  return {};
}

}  // namespace voxstep
