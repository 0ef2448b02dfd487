#include "voxstep/collision/standing_place.hpp"

#include <map>
#include <tuple>

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/slide.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep {
namespace {

/// The top solid cell of each column near the middle, by X and Z.
std::map<std::pair<int, int>, Cell> top_cells(const World& world, const Vec3& middle) {
  constexpr std::ptrdiff_t most_chunks = 128;
  std::vector<Cell> corners;
  world.for_each_chunk(all_cells, [&](const Chunk&, const Cell& corner, const CellRange&) {
    corners.push_back(corner);
  });
  const auto last = corners.begin() + std::min(most_chunks, std::ssize(corners));
  std::ranges::partial_sort(corners, last, {}, [&](const Cell& corner) {
    return std::tuple(glm::length(horizontal(Vec3(corner + Chunk::size / 2) - middle)), corner.x,
                      corner.z, -corner.y);
  });
  std::map<std::pair<int, int>, Cell> tops;
  std::for_each(corners.begin(), last, [&](const Cell& corner) {
    world.find_chunk(Chunk::containing(corner))
        ->for_each(Trait::solid, Chunk::whole, [&](const Cell& local, BlockId) {
          const Cell cell = corner + local;
          Cell& top = tops.try_emplace({cell.x, cell.z}, cell).first->second;
          top.y = std::max(top.y, cell.y);
        });
  });
  return tops;
}

}  // namespace

std::optional<Vec3> find_standing_place(const World& world, const Body& body) {
  const Vec3 middle = (Vec3(world.bounds().min) + Vec3(world.bounds().max) + 1.0) / 2.0;
  std::vector<Vec3> places;
  std::map<double, int> levels;
  const auto tops = top_cells(world, middle);
  if (tops.empty()) {
    return std::nullopt;
  }
  // A wide body rests on many columns, so it is tried at few, and lowered from above them all.
  const int stride = std::max(1, floor_to_cell(body.width() / world.cell_size() / 2));
  const Cell nearest = std::ranges::min_element(tops, {}, [&](const auto& column) {
                         return glm::length(horizontal(Vec3(column.second) + 0.5 - middle));
                       })->second;
  for (const auto& [column, top] : tops) {
    if ((top.x - nearest.x) % stride != 0 || (top.z - nearest.z) % stride != 0) {
      continue;
    }
    const double above = max_box_top + (stride > 1 ? world.bounds().max.y - top.y : 0);
    Slide feet{(Vec3(top) + Vec3(0.5, above, 0.5)) * world.cell_size()};
    slide_vertically(-above * world.cell_size(), world, body, feet);
    if (fits(world, body, feet.position) && support_under(world, body, feet.position) &&
        !world.is_liquid_at(feet.position)) {
      places.push_back(feet.position);
      ++levels[feet.position.y];
    }
  }
  const auto best = std::ranges::min_element(places, {}, [&](const Vec3& place) {
    return std::pair(-levels[place.y], glm::length(horizontal(place / world.cell_size() - middle)));
  });
  return best != places.end() ? std::optional(*best) : std::nullopt;
}

}  // namespace voxstep
