#include "voxstep/world/range_tree.hpp"

#include <span>

namespace voxstep {
namespace {

Vec3 middle_of(const RangeTree::Node& node) {
  return (Vec3(node.range.min) + Vec3(node.range.max)) / 2.0;
}

/// Splits where the ranges' middles are spread widest, which parts long ranges that lie side by
/// side.
void arrange(std::span<RangeTree::Node> nodes) {
  if (nodes.empty()) {
    return;
  }
  CellRange bounds;
  Vec3 low = middle_of(nodes.front());
  Vec3 high = low;
  for (const RangeTree::Node& node : nodes) {
    bounds = hull(bounds, node.range);
    low = glm::min(low, middle_of(node));
    high = glm::max(high, middle_of(node));
  }
  const Vec3 spread = high - low;
  const int level_axis = spread.x >= spread.z ? axis_x : axis_z;
  const int axis = spread.y > spread[level_axis] ? axis_y : level_axis;
  const std::size_t root = nodes.size() / 2;
  std::ranges::nth_element(nodes, nodes.begin() + std::ssize(nodes) / 2, {},
                           [&](const RangeTree::Node& node) { return middle_of(node)[axis]; });
  nodes[root].bounds = bounds;
  arrange(nodes.first(root));
  arrange(nodes.subspan(root + 1));
}

bool subtree_holds(std::span<const RangeTree::Node> nodes, const Cell& cell) {
  const std::size_t root = nodes.size() / 2;
  return !nodes.empty() && contains(nodes[root].bounds, cell) &&
         (contains(nodes[root].range, cell) || subtree_holds(nodes.first(root), cell) ||
          subtree_holds(nodes.subspan(root + 1), cell));
}

}  // namespace

RangeTree::RangeTree(const std::vector<CellRange>& ranges) {
  for (const CellRange& range : ranges) {
    nodes_.push_back({range, range});
  }
  arrange(nodes_);
}

bool RangeTree::holds(const Cell& cell) const { return subtree_holds(nodes_, cell); }

}  // namespace voxstep
