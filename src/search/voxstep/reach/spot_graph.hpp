#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "voxstep/reach/spot_grid.hpp"
#include "voxstep/solve/key_hash.hpp"
#include "voxstep/solve/search_archive.hpp"

namespace voxstep {

using SpotId = std::uint32_t;

struct Spot {
  std::size_t node = 0;  ///< The best situation that has reached it.
  std::size_t stage = 0;
  double health = 0;
  bool is_at_rest = false;
  bool is_at_edge = false;        ///< A step from it meets a wall, a ledge or a drop.
  bool leaps = false;             ///< It is one of those from which jumps are tried.
  bool leads_home = false;        ///< To the goal, or back to the spawn.
  int tries = 0;                  ///< Rounds of random moves.
  std::vector<SpotId> sources{};  ///< The spots that lead here, kept until it leads home.
};

/// The spots that have been reached, each with a real way there, and which of them lead home.
class SpotGraph {
 public:
  std::size_t size() const { return spots_.size(); }
  Spot& operator[](SpotId spot) { return spots_[spot]; }
  const Spot& operator[](SpotId spot) const { return spots_[spot]; }
  const Situation& situation_at(SpotId spot) const { return nodes_[spots_[spot].node].situation; }
  std::deque<SearchNode>& nodes() { return nodes_; }

  std::optional<SpotId> find(const SpotKey& key) const;
  /// Whether the spot is new, or this is a better way to be there: healthier, or else at rest.
  bool is_gain(std::optional<SpotId> spot, double health, bool is_at_rest) const;
  SpotId keep(const SpotKey& key, SearchNode node, bool is_at_rest);

  /// These two say whether any spot now leads home that did not before.
  bool link(SpotId from, SpotId to);
  bool lead_home(SpotId spot);

 private:
  std::deque<SearchNode> nodes_;
  std::vector<Spot> spots_;
  std::unordered_map<SpotKey, SpotId, KeyHash> spot_at_;
};

}  // namespace voxstep
