#pragma once

#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "voxstep/reach/spot_graph.hpp"
#include "voxstep/reach/survey.hpp"

namespace voxstep {

/// Gathers what a survey learns of spots into what users ask of cells.
class CellLog {
 public:
  CellLog(const SpotGrid& grid, const Player& at_spawn)
      : grid_(grid), full_health_(at_spawn.health) {}

  /// Says whether the player stands in a cell for the first time.
  bool add(SpotId spot, const Situation& situation);
  std::span<const SpotId> spots_in(const Cell& cell) const;
  /// Cells from which the player fell for good, by a step or only by a jump.
  void add_exits(std::span<const Cell> cells, bool by_step);

  std::vector<StandingCell> list(const SpotGraph& graph, double stride) const;

 private:
  using Cells = std::set<Cell, CellOrder>;

  bool stands_in(const Cell& cell, const Situation& situation) const;
  /// Whether the feet overhang a ledge that is too narrow for them, and so is listed nowhere else.
  bool clings_in(const Cell& cell, const Situation& situation) const;

  const SpotGrid& grid_;
  double full_health_;
  std::unordered_map<Cell, std::vector<SpotId>, KeyHash> spots_in_;
  Cells stood_in_;
  Cells stepped_out_;
  Cells leapt_out_;
};

}  // namespace voxstep
