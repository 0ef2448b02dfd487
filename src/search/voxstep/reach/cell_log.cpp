#include "voxstep/reach/cell_log.hpp"

namespace voxstep {

bool CellLog::stands_in(const Cell& cell, const Situation& situation) const {
  const auto& [player, world, character] = situation.state;
  return player.on_ground && grid_.footing_of(world, player.position) == cell;
}

bool CellLog::clings_in(const Cell& cell, const Situation& situation) const {
  bool clings = situation.state.player.on_ground;
  const Cell across(grid_.overhang(), 0, grid_.overhang());
  for_each_cell({cell - across, cell + across},
                [&](const Cell& near) { clings = clings && !stood_in_.contains(near); });
  return clings;
}

bool CellLog::add(SpotId spot, const Situation& situation) {
  const Cell cell = grid_.cell_of(situation.state.player.position);
  spots_in_[cell].push_back(spot);
  return stands_in(cell, situation) && stood_in_.insert(cell).second;
}

std::span<const SpotId> CellLog::spots_in(const Cell& cell) const {
  const auto found = spots_in_.find(cell);
  return found != spots_in_.end() ? found->second : std::span<const SpotId>();
}

void CellLog::add_exits(std::span<const Cell> cells, bool by_step) {
  (by_step ? stepped_out_ : leapt_out_).insert(cells.begin(), cells.end());
}

std::vector<StandingCell> CellLog::list(const SpotGraph& graph, double stride) const {
  // Behind an open edge lies a wide band to jump out from, which would only blur the edge.
  const double cell_size = graph.situation_at(0).state.world.cell_size();
  const Cell district(std::max(1, floor_to_cell(8 * stride / cell_size)));
  Cells near_a_step_out;
  for (const Cell& cell : stepped_out_) {
    const Cell own = floor_divide(cell, district);
    for_each_cell({own - 1, own + 1}, [&](const Cell& near) { near_a_step_out.insert(near); });
  }

  std::vector<StandingCell> cells;
  for (const auto& [cell, spots] : spots_in_) {
    std::optional<SpotId> best;
    bool is_trap = false;
    bool is_at_edge = false;
    for (const SpotId spot : spots) {
      // One who slides through a spot is not stuck in it.
      const bool is_stuck = graph[spot].is_at_rest && !graph[spot].leads_home;
      const Situation& situation = graph.situation_at(spot);
      if (stands_in(cell, situation) || (is_stuck && clings_in(cell, situation))) {
        is_trap = is_trap || is_stuck;
        is_at_edge = is_at_edge || graph[spot].is_at_edge;
        best = !best || graph[spot].health > graph[*best].health ? spot : best;
      }
    }
    if (best) {
      const bool leads_out =
          stepped_out_.contains(cell) || (is_at_edge && leapt_out_.contains(cell) &&
                                          !near_a_step_out.contains(floor_divide(cell, district)));
      cells.push_back({cell, graph.situation_at(*best).state.player.position, graph[*best].node,
                       is_trap, leads_out, graph[*best].health < full_health_});
    }
  }
  std::ranges::sort(cells, CellOrder(), &StandingCell::cell);
  return cells;
}

}  // namespace voxstep
