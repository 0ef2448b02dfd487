#include "voxstep/audit/passage.hpp"

#include <array>
#include <iterator>
#include <map>
#include <unordered_set>
#include <vector>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/base/hints.hpp"

namespace voxstep::audit {
namespace {

/// Searches for a free path on the grid of the boxes' face coordinates, which misses no gap.
class FaceGrid {
 public:
  FaceGrid(std::span<const Box> obstacles, const Passage& passage) : passage_(passage) {
    const Vec3 face_depth = passage.is_line ? Vec3(0, passage.depth.y, 0) : passage.depth;
    std::ranges::copy_if(obstacles, std::back_inserter(obstacles_), [&](const Box& box) {
      return overlap(grown(box, 2.0 * passage.depth), passage.room);
    });
    for (const int axis : {axis_x, axis_y, axis_z}) {
      std::vector<double>& lines = lines_[static_cast<std::size_t>(axis)];
      lines = {passage.from[axis], passage.to[axis], passage.room.min[axis],
               passage.room.max[axis]};
      for (const Box& box : obstacles_) {
        for (const double face :
             {box.min[axis] + face_depth[axis] / 2, box.max[axis] - face_depth[axis] / 2}) {
          lines.push_back(std::clamp(face, passage.room.min[axis], passage.room.max[axis]));
        }
      }
      std::ranges::sort(lines);
      lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
      size_[axis] = static_cast<int>(lines.size());
    }
  }

  /// It searches from both ends in turn, since a sealed room at either is soon used up.
  Way join_the_ends() const {
    std::array searches{Search{node_at(passage_.to)}, Search{node_at(passage_.from)}};
    reach(searches[1].goal, searches[0]);
    reach(searches[0].goal, searches[1]);
    // A node tests twelve points, and is charged as much again as a hundred boxes for its memory.
    const double most_nodes =
        passage_.budget / (12 * (static_cast<double>(obstacles_.size()) + 100));
    for (std::size_t nodes = 0; static_cast<double>(nodes) < most_nodes; ++nodes) {
      Search& search = searches[nodes % 2];
      if (search.open.empty()) {
        return Way::barred;
      }
      const Cell node = search.open.begin()->second;
      search.open.erase(search.open.begin());
      if (node == search.goal) {
        return Way::open;
      }
      reach_neighbours(node, search);
    }
    return Way::unknown;
  }

 private:
  struct Search {
    Cell goal;
    std::multimap<int, Cell> open{};  ///< The nearest to the goal first.
    std::unordered_set<std::size_t> seen{};
  };

  void reach(const Cell& node, Search& search) const {
    const Cell left = glm::abs(search.goal - node);
    search.seen.insert(index_of(node));
    search.open.emplace(left.x + left.y + left.z, node);
  }

  void reach_neighbours(const Cell& node, Search& search) const {
    for (int way = 0; way < 6; ++way) {
      const Cell next = node + along(way / 2, way % 2 == 0 ? 1 : -1);
      if (contains(CellRange{Cell(0), size_ - 1}, next) && !search.seen.contains(index_of(next)) &&
          is_free((point_of(node) + point_of(next)) / 2.0) && is_free(point_of(next))) {
        reach(next, search);
      }
    }
  }

  bool is_free(const Vec3& point) const {
    if (!passage_.is_line) {
      return obstacle_holding(obstacles_, point, passage_.depth, false) == nullptr;
    }
    const unsigned quarters = solid_quarters(obstacles_, point, passage_.depth);
    const auto is_at = [&](const Vec3& end) {
      return glm::all(glm::lessThanEqual(glm::abs(horizontal(point - end)), 4.0 * passage_.depth));
    };
    // A line may stand where two corners meet, but not pass between them.
    const bool is_pinch =
        (quarters == 0b0101 || quarters == 0b1010) && !is_at(passage_.from) && !is_at(passage_.to);
    return quarters != 0b1111 && !is_pinch;
  }

  Cell node_at(const Vec3& point) const {
    const auto find = [&](int axis) {
      const std::vector<double>& lines = lines_[static_cast<std::size_t>(axis)];
      return static_cast<int>(std::ranges::lower_bound(lines, point[axis]) - lines.begin());
    };
    return {find(axis_x), find(axis_y), find(axis_z)};
  }

  Vec3 point_of(const Cell& node) const {
    const glm::vec<3, std::size_t> at(node);
    return {lines_[0][at.x], lines_[1][at.y], lines_[2][at.z]};
  }

  std::size_t index_of(const Cell& node) const {
    const glm::vec<3, std::size_t> at(node);
    return (at.x * lines_[1].size() + at.y) * lines_[2].size() + at.z;
  }

  const Passage& passage_;
  std::vector<Box> obstacles_;
  std::array<std::vector<double>, 3> lines_;
  Cell size_{0};
};

}  // namespace

bool cuts(const Box& box, const Vec3& from, const Vec3& to, const Vec3& depth) {
  const Box core = grown(box, -depth);
  if (!overlap(core, spanned_by(from, to))) {
    return false;
  }
  double enters = 0;
  double leaves = 1;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    if (const double travel = to[axis] - from[axis]; travel != 0) {
      const double a = (core.min[axis] - from[axis]) / travel;
      const double b = (core.max[axis] - from[axis]) / travel;
      enters = std::max(enters, std::min(a, b));
      leaves = std::min(leaves, std::max(a, b));
    }
  }
  return enters < leaves;
}

VOXSTEP_FLATTEN bool has_plain_way(std::span<const Box> obstacles, const Passage& passage) {
  const Vec3& from = passage.from;
  const Vec3& to = passage.to;
  // The quick tests give a line a tiny width, so that it cannot slip between adjacent boxes.
  const Vec3 depth = passage.is_line ? passage.depth * Vec3(-1, 1, -1) : passage.depth;
  const auto is_clear = [&](const Vec3& start, const Vec3& end) {
    return std::ranges::none_of(obstacles,
                                [&](const Box& box) { return cuts(box, start, end, depth); });
  };
  const auto is_clear_by = [&](const Vec3& corner) {
    return is_clear(from, corner) && is_clear(corner, to);
  };
  return is_clear(from, to) || is_clear_by({from.x, to.y, from.z}) ||
         is_clear_by({to.x, from.y, to.z});
}

Way find_way(std::span<const Box> obstacles, const Passage& passage) {
  return has_plain_way(obstacles, passage) ? Way::open
                                           : FaceGrid(obstacles, passage).join_the_ends();
}

}  // namespace voxstep::audit
