#include "voxstep/reach/spot_graph.hpp"

namespace voxstep {

std::optional<SpotId> SpotGraph::find(const SpotKey& key) const {
  const auto found = spot_at_.find(key);
  return found != spot_at_.end() ? std::optional(found->second) : std::nullopt;
}

bool SpotGraph::is_gain(std::optional<SpotId> spot, double health, bool is_at_rest) const {
  return !spot ||
         std::pair(health, is_at_rest) > std::pair(spots_[*spot].health, spots_[*spot].is_at_rest);
}

SpotId SpotGraph::keep(const SpotKey& key, SearchNode node, bool is_at_rest) {
  const auto [entry, is_new] = spot_at_.try_emplace(key, static_cast<SpotId>(spots_.size()));
  Spot& spot = is_new ? spots_.emplace_back() : spots_[entry->second];
  spot.node = nodes_.size();
  spot.stage = node.situation.stage;
  spot.health = node.situation.state.player.health;
  spot.is_at_rest = is_at_rest;
  nodes_.push_back(std::move(node));
  return entry->second;
}

bool SpotGraph::link(SpotId from, SpotId to) {
  if (spots_[to].leads_home) {
    return lead_home(from);
  }
  std::vector<SpotId>& sources = spots_[to].sources;
  if (!spots_[from].leads_home && std::ranges::find(sources, from) == sources.end()) {
    sources.push_back(from);
  }
  return false;
}

bool SpotGraph::lead_home(SpotId spot) {
  if (spots_[spot].leads_home) {
    return false;
  }
  for (std::vector<SpotId> waiting{spot}; !waiting.empty();) {
    Spot& next = spots_[waiting.back()];
    waiting.pop_back();
    next.leads_home = true;
    std::ranges::copy(std::exchange(next.sources, {}), std::back_inserter(waiting));
  }
  return true;
}

}  // namespace voxstep
