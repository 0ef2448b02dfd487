#include <algorithm>
#include <vector>

#include "voxstep/base/hints.hpp"
#include "voxstep/view/culling.hpp"
#include "voxstep/view/frustum.hpp"

// Finds the chunks that `Culler::judge` would keep, a row at a time rather than one by one.

namespace voxstep {

void Frustum::trim_row(const Box& section, double cells, double cell_size, int& first,
                       int& last) const {
  const Box relative = shifted(section, -eye_);
  const double boxes_per_unit = 1 / (cells * cell_size);
  for (const Plane& plane : planes_) {
    const Vec3 depth = glm::max(plane.inward * relative.min, plane.inward * relative.max);
    const bool opens_ahead = plane.inward.z > 0;
    const auto is_outside = [&](int index) {
      return depth.x + depth.y +
                 plane.inward.z * ((opens_ahead ? index + 1 : index) * cells * cell_size - eye_.z) +
                 plane.offset <
             -margin_;
    };
    if (is_outside(opens_ahead ? last : first)) {
      last = first - 1;
      return;
    }
    int& end = opens_ahead ? first : last;
    const int step = opens_ahead ? 1 : -1;
    // Where the plane cuts the row is only a guess to start from: the test itself has the last
    // word.
    if (plane.inward.z != 0) {
      const int guess =
          std::clamp(floor_to_cell((eye_.z - (depth.x + depth.y + plane.offset) / plane.inward.z) *
                                   boxes_per_unit),
                     first, last);
      end = is_outside(guess - step) ? guess : end;
    }
    while (is_outside(end)) {
      end += step;
    }
  }
}

void Culler::keep_from_row(Cell first, Cell last, std::vector<Cell>& kept) const {
  // Along a row, each plane and the distance keep one unbroken run, so only the ends need judging.
  frustum_.trim_row(box_of(first), chunk_size_.z, world_.cell_size(), first.z, last.z);
  while (first.z <= last.z && is_too_far(box_of(first))) {
    ++first.z;
  }
  while (first.z < last.z && is_too_far(box_of(last))) {
    --last.z;
  }
  for (; first.z <= last.z; ++first.z) {
    if (holds_block(first)) {
      kept.push_back(first);
    }
  }
}

VOXSTEP_FLATTEN void Culler::find_kept(std::vector<Cell>& kept) const {
  const Box region{feet_ - radius_, feet_ + radius_};
  const CellRange range = intersection(chunks_touching(world_, chunk_size_, region),
                                       {floor_divide(world_.bounds().min, chunk_size_),
                                        floor_divide(world_.bounds().max, chunk_size_)});
  // In a sparse world, the few chunks that there are cost less than the rows between them.
  const double chunks_in_a_stored_one = cell_count({Cell(0), (Chunk::size - 1) / chunk_size_});
  if (cell_count(range) >
      std::max(16.0, chunks_in_a_stored_one) * static_cast<double>(world_.chunk_count())) {
    find_occupied_chunks(
        world_, chunk_size_, region,
        [this](const Cell& chunk) { return judge_place(chunk) == Verdict::kept; }, kept);
    return;
  }
  kept.clear();
  for (int x = range.min.x; x <= range.max.x && !is_empty(range); ++x) {
    for (int y = range.min.y; y <= range.max.y; ++y) {
      keep_from_row({x, y, range.min.z}, {x, y, range.max.z}, kept);
    }
  }
}

}  // namespace voxstep
