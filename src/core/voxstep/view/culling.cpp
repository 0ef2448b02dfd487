#include "voxstep/view/culling.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/math/contact.hpp"

namespace voxstep {

CellRange cells_of_chunk(const Cell& chunk, const Cell& chunk_size) {
  const Vec3 low = Vec3(chunk) * Vec3(chunk_size);
  return {floor_to_cell(low), floor_to_cell(low + Vec3(chunk_size - 1))};
}

CellRange chunks_touching(const World& world, const Cell& chunk_size, const Box& region) {
  return {floor_divide(world.cell_at(region.min), chunk_size),
          floor_divide(world.cell_at(region.max), chunk_size)};
}

VOXSTEP_NOINLINE void find_occupied_chunks(const World& world, const Cell& chunk_size,
                                           const Box& region,
                                           const std::function<bool(const Cell&)>& is_wanted,
                                           std::vector<Cell>& found) {
  found.clear();
  const CellRange range = chunks_touching(world, chunk_size, region);
  const CellRange in_range{cells_of_chunk(range.min, chunk_size).min,
                           cells_of_chunk(range.max, chunk_size).max};
  world.for_each_chunk(
      in_range, [&](const Chunk& stored, const Cell& corner, const CellRange& part) {
        const CellRange cells = shifted(part, corner);
        for_each_cell(
            {floor_divide(cells.min, chunk_size), floor_divide(cells.max, chunk_size)},
            [&](const Cell& chunk) {
              if (is_wanted(chunk) &&
                  stored.has_any(
                      Trait::present,
                      shifted(intersection(cells, cells_of_chunk(chunk, chunk_size)), -corner))) {
                found.push_back(chunk);
              }
            });
      });
  std::ranges::sort(found, CellOrder{});
  found.erase(std::unique(found.begin(), found.end()), found.end());
}

Culler::Culler(const World& world, const Camera& camera)
    : world_(world),
      frustum_(camera),
      chunk_size_(camera.settings.chunk_size),
      rule_(camera.settings.distance_rule),
      feet_(camera.feet),
      radius_(render_radius(camera, world) + contact_margin(largest_magnitude(feet_))) {}

bool Culler::holds_block(const Cell& chunk) const {
  if (chunk_size_ == Cell(Chunk::size)) {
    return world_.find_chunk(chunk) != nullptr;
  }
  bool holds = false;
  world_.for_each_chunk(cells_of_chunk(chunk, chunk_size_),
                        [&](const Chunk& stored, const Cell&, const CellRange& part) {
                          holds = holds || stored.has_any(Trait::present, part);
                        });
  return holds;
}

bool Culler::is_too_far(const Box& box) const {
  const Vec3 measured_to = rule_ == DistanceRule::nearest ? glm::clamp(feet_, box.min, box.max)
                                                          : (box.min + box.max) / 2.0;
  return glm::distance(feet_, measured_to) > radius_;
}

Verdict Culler::judge_place(const Cell& chunk) const {
  const Box box = box_of(chunk);
  if (is_too_far(box)) {
    return Verdict::too_far;
  }
  return frustum_.excludes(box) ? Verdict::outside_frustum : Verdict::kept;
}

std::vector<Cell> Culler::chunks_in_range() const {
  std::vector<Cell> found;
  find_occupied_chunks(
      world_, chunk_size_, {feet_ - radius_, feet_ + radius_},
      [this](const Cell& chunk) { return !is_too_far(box_of(chunk)); }, found);
  return found;
}

Verdict Culler::judge(const Cell& chunk) const {
  return holds_block(chunk) ? judge_place(chunk) : Verdict::empty;
}

}  // namespace voxstep
