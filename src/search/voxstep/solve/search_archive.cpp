#include "voxstep/solve/search_archive.hpp"

namespace voxstep {

namespace {

double penalty_for(double tries) { return tries * (1 + tries / 2); }

void list_in(std::set<std::pair<double, std::size_t>>& ranking, double score, std::size_t index,
             bool is_listed) {
  if (is_listed) {
    ranking.emplace(score, index);
  } else {
    ranking.erase({score, index});
  }
}

}  // namespace

void SearchArchive::Grouping::rank(std::size_t index, const Area& area, bool is_listed) {
  const auto [entry, is_new] =
      group_at_.try_emplace((area.cell + (1 << 30)) >> shift_, groups_.size());
  if (is_new) {
    groups_.push_back({area.distance});
    ranking_.emplace(area.distance, entry->second);
  }
  list_in(groups_[entry->second].areas, area.tries + area.distance / 1024, index, is_listed);
}

std::size_t SearchArchive::Grouping::choose() {
  const std::size_t index = ranking_.extract(ranking_.begin()).value().second;
  Group& group = groups_[index];
  ranking_.emplace(group.distance + penalty_for(++group.tries), index);
  return group.areas.begin()->second;
}

SearchArchive::SearchArchive(const Course& course, Situation start) : course_(course) {
  offer({std::move(start), {}, 0});
}

void SearchArchive::rank(std::size_t index, bool is_listed) {
  const Area& area = areas_[index];
  list_in(nearest_first_, area.distance + area.tries / 16, index, is_listed);
  list_in(least_tried_first_, area.distance + penalty_for(area.tries), index, is_listed);
  levels_.rank(index, area, is_listed);
  regions_.rank(index, area, is_listed);
}

std::size_t SearchArchive::choose_area() {
  switch (choices_++ % 4) {
    case 0:
      return nearest_first_.begin()->second;
    case 1:
      return least_tried_first_.begin()->second;
    case 2:
      return levels_.choose();
    default:
      return regions_.choose();
  }
}

std::size_t SearchArchive::choose(Rng& rng) {
  const std::size_t index = choose_area();
  rank(index, false);
  ++areas_[index].tries;
  rank(index, true);
  while (true) {
    if (const auto node = rng.pick_from(areas_[index].quarters)) {
      return *node;
    }
  }
}

void SearchArchive::offer(SearchNode node) {
  // Past this, no new node is kept. An edited world costs a chunk and a chunk table of its own.
  constexpr std::size_t most_bytes = std::size_t{1} << 30U;
  if (bytes_ > most_bytes) {
    return;
  }
  const auto& [player, world, character] = node.situation.state;
  const std::size_t stage = node.situation.stage;
  const bool has_edited =
      !nodes_.empty() && world.revision() != nodes_[node.before].situation.state.world.revision();
  const Cell half = floor_to_cell(player.position * (2 / course_.stride) + Vec3(0, 0.01, 0));
  const Key key{half.x >> 1, half.y, half.z >> 1,
                2 * static_cast<int>(player.mode) + static_cast<int>(has_edited),
                static_cast<int>(stage)};
  const auto [entry, is_new] = area_at_.try_emplace(key, areas_.size());
  if (is_new) {
    areas_.push_back({{key[0], key[1], key[2]},
                      distance_left(course_, stage, player.position) / course_.stride});

    rank(entry->second, true);
  }
  std::optional<std::size_t>& held =
      areas_[entry->second].quarters[static_cast<std::size_t>(half.x & 1) * 2 +
                                     static_cast<std::size_t>(half.z & 1)];
  // The quickest way here may be a doomed one, sliding off an edge, so now and then another has a
  // turn.
  const bool has_a_turn = ++offers_ % 16 == 0;
  if (held && player.tick >= nodes_[*held].situation.state.player.tick +
                                 (has_a_turn ? ticks_taken(1, course_.rules.tick_rate) : 0)) {
    return;
  }
  held = nodes_.size();
  bytes_ += sizeof(SearchNode) + node.inputs.size() * sizeof(Segment) +
            (has_edited ? sizeof(Chunk) + 64 * world.chunk_count() : 0);
  nodes_.push_back(std::move(node));
}

std::vector<Segment> inputs_to(const std::deque<SearchNode>& nodes, std::size_t index) {
  std::vector<Segment> inputs;
  for (; index != 0; index = nodes[index].before) {
    inputs.insert(inputs.end(), nodes[index].inputs.rbegin(), nodes[index].inputs.rend());
  }
  std::ranges::reverse(inputs);
  return inputs;
}

}  // namespace voxstep
