#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxstep/math/rng.hpp"
#include "voxstep/solve/key_hash.hpp"
#include "voxstep/solve/rollout.hpp"

namespace voxstep {

/// A state that the search reached, and how.
struct SearchNode {
  Situation situation;
  std::vector<Segment> inputs;  ///< From the node before.
  std::size_t before = 0;       ///< The index of that node. The first node has 0.
};

/// The inputs that lead from the first node to this one.
std::vector<Segment> inputs_to(const std::deque<SearchNode>& nodes, std::size_t index);

/// The places that have been reached, each a stride across, with a few nodes in each. It
/// chooses where to go on from, by turns in four ways that fail in different courses:
/// - near the goal, however often it has been tried, for a hard jump that takes many tries;
/// - near the goal but not yet tried much, for a maze;
/// - at a height seldom tried, for a way up that starts far off across a wide floor;
/// - in a region seldom tried, for a long way round.
class SearchArchive {
 public:
  SearchArchive(const Course& course, Situation start);

  std::size_t choose(Rng& rng);
  /// Keeps it if it is somewhere new, or a better way to somewhere known.
  void offer(SearchNode node);

  const SearchNode& operator[](std::size_t index) const { return nodes_[index]; }
  std::size_t places() const { return areas_.size(); }
  const std::deque<SearchNode>& nodes() const { return nodes_; }

 private:
  /// The cell of a grid of strides, halved in height; then the mode and whether it has edited;
  /// then the stage.
  using Key = std::array<int, 5>;
  using Ranking = std::set<std::pair<double, std::size_t>>;

  struct Area {
    Cell cell{0};
    double distance = 0;
    double tries = 0;
    std::array<std::optional<std::size_t>, 4> quarters{};
  };

  /// Ranks groups of areas by their distance and by how often each group has been chosen. The best
  /// group gives its least tried area.
  class Grouping {
   public:
    /// An area's group is its cell, shifted right by this many bits on each axis.
    explicit Grouping(const Cell& shift) : shift_(shift) {}

    void rank(std::size_t index, const Area& area, bool is_listed);
    std::size_t choose();

   private:
    struct Group {
      double distance = 0;
      double tries = 0;
      Ranking areas{};
    };

    Cell shift_;
    std::unordered_map<Cell, std::size_t, KeyHash> group_at_;
    std::vector<Group> groups_;
    Ranking ranking_;
  };

  void rank(std::size_t index, bool is_listed);
  std::size_t choose_area();

  const Course& course_;
  std::deque<SearchNode> nodes_;
  std::unordered_map<Key, std::size_t, KeyHash> area_at_;
  std::vector<Area> areas_;
  Ranking nearest_first_;
  Ranking least_tried_first_;
  Grouping levels_{{31, 0, 31}};
  Grouping regions_{{3, 3, 3}};
  std::uint64_t choices_ = 0;
  std::uint64_t offers_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace voxstep
