#include "voxstep/view/culling.hpp"

#include <algorithm>

#include "voxstep/math/contact.hpp"

namespace voxstep {

Culler::Culler(const World& world, const Camera& camera)
    : world_(world),
      frustum_(camera),
      chunk_size_(camera.settings.chunk_size),
      rule_(camera.settings.distance_rule),
      feet_(camera.feet),
      radius_(camera.settings.render_distance * chunk_size_.x * world.cell_size() +
              contact_margin(largest_magnitude(feet_))) {}

CellRange Culler::cells_of(const Cell& chunk) const {
  const Vec3 low = Vec3(chunk) * Vec3(chunk_size_);
  return {floor_to_cell(low), floor_to_cell(low + Vec3(chunk_size_ - 1))};
}

Verdict Culler::judge_place(const Cell& chunk) const {
  const Box box = world_.place_box(chunk * chunk_size_, {Vec3(0), Vec3(chunk_size_)});
  const Vec3 measured_to = rule_ == DistanceRule::nearest ? glm::clamp(feet_, box.min, box.max)
                                                          : (box.min + box.max) / 2.0;
  if (glm::distance(feet_, measured_to) > radius_) {
    return Verdict::too_far;
  }
  return frustum_.excludes(box) ? Verdict::outside_frustum : Verdict::kept;
}

Verdict Culler::judge(const Cell& chunk) const {
  bool holds_block = false;
  world_.for_each_chunk(cells_of(chunk),
                        [&](const Chunk& stored, const Cell&, const CellRange& part) {
                          holds_block = holds_block || stored.has_block_in(part);
                        });
  return holds_block ? judge_place(chunk) : Verdict::empty;
}

void Culler::find_kept(std::vector<Cell>& kept) const {
  kept.clear();
  const auto chunk_at = [&](const Vec3& point) {
    return floor_divide(world_.cell_at(point), chunk_size_);
  };
  const CellRange in_range{cells_of(chunk_at(feet_ - radius_)).min,
                           cells_of(chunk_at(feet_ + radius_)).max};
  world_.for_each_chunk(
      in_range, [&](const Chunk& stored, const Cell& corner, const CellRange& part) {
        const CellRange cells = shifted(part, corner);
        const CellRange chunks{floor_divide(cells.min, chunk_size_),
                               floor_divide(cells.max, chunk_size_)};
        for_each_cell(chunks, [&](const Cell& chunk) {
          if (judge_place(chunk) == Verdict::kept &&
              stored.has_block_in(shifted(intersection(cells, cells_of(chunk)), -corner))) {
            kept.push_back(chunk);
          }
        });
      });
  std::ranges::sort(kept, CellOrder{});
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
}

}  // namespace voxstep
