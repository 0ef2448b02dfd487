#include "voxstep/reach/survey.hpp"

#include <set>
#include <tuple>

#include "voxstep/reach/cell_log.hpp"
#include "voxstep/reach/moves.hpp"
#include "voxstep/reach/spot_graph.hpp"

namespace voxstep {
namespace {

/// In the order in which they are tried: the cheap ones find most places.
enum class MoveSet : std::uint8_t { steps, leaps_all_round, leaps, random };

struct SpotTask {
  SpotId spot = 0;
  MoveSet moves = MoveSet::steps;
  std::uint64_t seed = 0;
};

struct NewSituation {
  SpotKey key;
  SearchNode node;
  bool is_at_rest = false;
};

/// What came of one task's moves.
struct TaskResult {
  std::vector<SpotId> known{};
  std::vector<NewSituation> gains{};
  std::vector<Cell> exits{};  ///< From which a move fell for good.
  std::optional<SearchNode> at_goal{};
  ClosestApproach closest{};
  Mechanics left_out{};
  Ticks ticks_spent = 0;
  bool is_at_edge = false;
  bool leaves_bounds = false;
};

class Surveyor {
 public:
  Surveyor(const Course& course, const Situation& start, std::uint64_t seed)
      : course_(course), grid_(course, start.state), cells_(grid_, start.state.player), rng_(seed) {
    const Rollout spawn(course, start);
    Rollout idle = spawn.fork();
    come_to_rest(idle, [](const Rollout&) {});
    if (!idle.is_lost()) {
      home_ = idle.player().position;
    }
    admit({grid_.key_of(start.state.player, stage_of(spawn)),
           {{start.state, stage_of(spawn)}, {}, 0},
           is_at_rest(course, start.state.player)});
  }

  Survey run(Ticks budget, Workers& workers,
             const std::function<void(const SurveyProgress&)>& on_progress) {
    std::optional<SurveyEnd> end;
    while (!(end = end_within(budget))) {
      do_round(waiting_.empty() ? random_tasks() : waiting_tasks(), workers);
      if (waiting_.empty() && std::exchange(has_new_way_home_, false)) {
        retry_leaps_from_traps();
      }
      if (on_progress) {
        on_progress({graph_.size(), waiting_.size(), survey_.ticks_spent});
      }
    }
    survey_.end = *end;
    survey_.knows_traps = *end == SurveyEnd::exhausted && !course_.ends_at_goal;
    survey_.places = graph_.size();
    survey_.resolution = grid_.pitch();
    survey_.cells = cells_.list(graph_, course_.stride);
    for (StandingCell& cell : survey_.cells) {
      cell.is_trap = cell.is_trap && survey_.knows_traps;
    }
    survey_.nodes = std::move(graph_.nodes());
    return std::move(survey_);
  }

 private:
  std::optional<SurveyEnd> end_within(Ticks budget) const {
    // Each costs about a kilobyte.
    constexpr std::size_t most_spots = 750'000;
    // Random tries go on for longer in a larger level.
    const Ticks usual = course_.effort.survey_patience;
    const Ticks patience =
        std::min(std::max(usual, usual / 20'000 * static_cast<Ticks>(graph_.size())), budget / 4);
    if (survey_.inputs && course_.ends_at_goal) {
      return SurveyEnd::at_goal;
    }
    if (waiting_.empty() && ticks_in_vain_ >= patience) {
      return SurveyEnd::exhausted;
    }
    if (survey_.ticks_spent >= budget) {
      return SurveyEnd::out_of_budget;
    }
    return graph_.size() > most_spots ? std::optional(SurveyEnd::out_of_room) : std::nullopt;
  }

  std::size_t round_size() const { return 8 * course_.effort.solve_nodes; }

  /// Spots that were reached unhurt go first, so that few need trying again with more health.
  std::vector<SpotTask> waiting_tasks() {
    std::vector<SpotTask> tasks;
    const auto [damage, moves, first] = *waiting_.begin();
    for (auto next = waiting_.begin();
         tasks.size() < round_size() && next != waiting_.end() &&
         std::get<double>(*next) == damage && std::get<MoveSet>(*next) == moves;
         next = waiting_.erase(next)) {
      tasks.push_back({std::get<SpotId>(*next), moves});
    }
    return tasks;
  }

  /// The least tried of the spots at an edge, of those near the goal, and of those that seem traps.
  std::vector<SpotTask> random_tasks() {
    std::array<std::vector<std::pair<double, SpotId>>, 3> rankings;
    for (SpotId id = 0; id < graph_.size(); ++id) {
      const Spot& spot = graph_[id];
      const double tries = spot.tries;
      rankings[0].emplace_back(spot.is_at_edge ? tries : 8 * tries + 4, id);
      if (!course_.targets.empty() && !survey_.inputs) {
        const auto& [state, stage] = graph_.situation_at(id);
        rankings[1].emplace_back(
            tries / 8 + distance_left(course_, stage, state.player.position) / course_.stride, id);
      }
      if (!course_.ends_at_goal && !spot.leads_home) {
        rankings[2].emplace_back(tries, id);
      }
    }
    std::vector<SpotTask> tasks;
    for (auto& ranking : rankings) {
      const auto count =
          std::min(std::ssize(ranking), static_cast<std::ptrdiff_t>(round_size() / 2));
      std::ranges::partial_sort(ranking, ranking.begin() + count);
      for (const auto& [score, id] : std::span(ranking.begin(), ranking.begin() + count)) {
        ++graph_[id].tries;
        tasks.push_back({id, MoveSet::random, rng_.next()});
      }
    }
    return tasks;
  }

  /// The graph is only read until every task is done, and then takes their results in order.
  void do_round(const std::vector<SpotTask>& tasks, Workers& workers) {
    std::vector<TaskResult> results;
    workers.in_order(
        tasks.size(), [&](std::size_t index) { return perform(tasks[index]); },
        [&](TaskResult& result) {
          results.push_back(std::move(result));
          return true;
        });
    for (std::size_t index = 0; index < tasks.size(); ++index) {
      take(tasks[index], results[index]);
    }
  }

  /// The goal does not end a survey of the whole level, and makes no spot a new one.
  static std::size_t stage_of(const Rollout& rollout) {
    return rollout.stage() - (rollout.has_arrived() ? 1 : 0);
  }

  /// Whether the cell has been reached in as good a state, and is no way home that the spot lacks.
  bool is_known_from(SpotId from, const Cell& cell) const {
    const Spot& source = graph_[from];
    const bool seeks_home = !source.leads_home && !course_.ends_at_goal;
    bool is_known = false;
    for (const SpotId id : cells_.spots_in(cell)) {
      const Spot& spot = graph_[id];
      if (seeks_home && spot.leads_home) {
        return false;
      }
      is_known = is_known || (spot.health >= source.health && spot.stage >= source.stage);
    }
    return is_known;
  }

  TaskResult perform(const SpotTask& task) const {
    TaskResult result;
    const Rollout start(course_, graph_.situation_at(task.spot));
    const MoveListener listener = [&](const Rollout& move) { note(task.spot, move, result); };
    const auto is_known = [&](const Cell& cell) { return is_known_from(task.spot, cell); };
    Rng rng(task.seed);
    if (task.moves == MoveSet::steps) {
      result.is_at_edge = try_steps(start, grid_, listener);
    } else if (task.moves == MoveSet::random) {
      try_at_random(start, grid_, is_known, rng, listener);
    } else {
      try_leaps(start, grid_, is_known, task.moves == MoveSet::leaps_all_round, listener);
    }
    std::ranges::sort(result.known);
    result.known.erase(std::unique(result.known.begin(), result.known.end()), result.known.end());
    return result;
  }

  void note(SpotId from, const Rollout& move, TaskResult& result) const {
    const Player& player = move.player();
    const auto node = [&] {
      return SearchNode{{move.state(), stage_of(move)}, move.inputs(), graph_[from].node};
    };
    // A move that could not be made still costs something, so that the survey ends.
    result.ticks_spent += std::max(move.ticks_spent(), Ticks{1});
    result.left_out.add_all(move.left_out());
    result.closest = std::min(result.closest, move.closest(), is_nearer);
    if (move.has_arrived() && !result.at_goal) {
      result.at_goal = node();
    }
    if (move.has_fallen_for_good()) {
      // The last tick on the ground may end past the edge.
      const World& world = move.state().world;
      auto footing = grid_.footing_of(world, move.last_footing());
      footing = footing ? footing
                        : grid_.footing_of(world, graph_.situation_at(from).state.player.position);
      if (footing) {
        result.exits.push_back(*footing);
      }
    }
    if (move.is_done()) {
      return;
    }
    if (!contains(grid_.bounds(), player.position)) {
      result.leaves_bounds = true;
      return;
    }
    const SpotKey key = grid_.key_of(player, stage_of(move));
    const bool rests = player.on_ground && is_at_rest(course_, player);
    if (const auto spot = graph_.find(key); graph_.is_gain(spot, player.health, rests)) {
      result.gains.push_back({key, node(), rests});
    } else {
      result.known.push_back(*spot);
    }
  }

  void take(const SpotTask& task, TaskResult& result) {
    survey_.left_out.add_all(result.left_out);
    survey_.ticks_spent += result.ticks_spent;
    survey_.closest = std::min(survey_.closest, result.closest, is_nearer);
    ticks_in_vain_ += task.moves == MoveSet::random ? result.ticks_spent : 0;
    if (result.leaves_bounds) {
      survey_.bounds = grid_.bounds();
    }
    cells_.add_exits(result.exits, task.moves == MoveSet::steps);
    for (NewSituation& gain : result.gains) {
      result.known.push_back(admit(std::move(gain)));
    }
    bool frees_a_spot = false;
    for (const SpotId spot : result.known) {
      // A spawn over the void has no one place to come back to.
      if (!home_ && task.spot == 0) {
        graph_.lead_home(spot);
      }
      frees_a_spot |= graph_.link(task.spot, spot);
    }
    if (result.at_goal) {
      frees_a_spot |= graph_.lead_home(task.spot);
      keep_way(*result.at_goal);
    }
    if (frees_a_spot && !course_.ends_at_goal) {
      // A new spot's first steps nearly always lead home, which is no discovery.
      ticks_in_vain_ = task.moves == MoveSet::steps ? ticks_in_vain_ : 0;
      has_new_way_home_ = true;
    }
    if (task.moves == MoveSet::steps) {
      plan_leaps(task.spot, result.is_at_edge);
    }
  }

  SpotId admit(NewSituation gain) {
    const Player player = gain.node.situation.state.player;
    if (const auto spot = graph_.find(gain.key);
        !graph_.is_gain(spot, player.health, gain.is_at_rest)) {
      return *spot;
    }
    const SpotId spot = graph_.keep(gain.key, std::move(gain.node), gain.is_at_rest);
    waiting_.emplace(-player.health, MoveSet::steps, spot);
    if (cells_.add(spot, graph_.situation_at(spot))) {
      ticks_in_vain_ = 0;
    }
    if (home_ && glm::distance(player.position, *home_) <= course_.stride / 2) {
      graph_.lead_home(spot);
    }
    return spot;
  }

  /// On open ground, one spot's jumps do for its whole stride.
  void plan_leaps(SpotId id, bool is_at_edge) {
    Spot& spot = graph_[id];
    spot.is_at_edge = is_at_edge;
    const auto& [state, stage] = graph_.situation_at(id);
    if (!state.player.on_ground) {
      return;
    }
    const Cell tile = floor_to_cell((state.player.position - grid_.origin()) / course_.stride);
    const bool is_first = leapt_from_.emplace(tile.x, tile.y, tile.z, stage, spot.health).second;
    if (is_first || is_at_edge) {
      waiting_.emplace(-spot.health, is_first ? MoveSet::leaps_all_round : MoveSet::leaps, id);
      spot.leaps = true;
    }
  }

  /// A jump that was not worth trying may lead to ground that has since turned out to lead home.
  void retry_leaps_from_traps() {
    for (SpotId id = 0; id < graph_.size(); ++id) {
      if (graph_[id].leaps && !graph_[id].leads_home) {
        waiting_.emplace(-graph_[id].health, MoveSet::leaps, id);
      }
    }
  }

  void keep_way(const SearchNode& last) {
    if (!survey_.inputs) {
      survey_.inputs = inputs_to(graph_.nodes(), last.before);
      survey_.inputs->insert(survey_.inputs->end(), last.inputs.begin(), last.inputs.end());
    }
  }

  const Course& course_;
  SpotGrid grid_;
  SpotGraph graph_;
  CellLog cells_;
  Rng rng_;
  std::optional<Vec3> home_;  ///< Where the player comes to rest from the spawn.
  std::set<std::tuple<double, MoveSet, SpotId>> waiting_;
  std::set<std::tuple<int, int, int, std::size_t, double>> leapt_from_;
  Ticks ticks_in_vain_ = 0;  ///< Of random moves, since anything was last found.
  bool has_new_way_home_ = false;
  Survey survey_;
};

}  // namespace

Survey survey_level(const Scenario& scenario, const SolveSettings& settings, SurveyAim aim,
                    Workers& workers,
                    const std::function<void(const SurveyProgress&)>& on_progress) {
  if (may_edit(settings.request.allowed)) {
    throw InputError(Place{}, "allow: a level that the player can change has no one map",
                     "leave out break and place");
  }
  const Course to_goal = course_of(scenario, settings.request, *settings.engine);
  Course course = to_goal;
  course.ends_at_goal = aim == SurveyAim::goal;
  const Situation start = start_of(scenario, *settings.engine);
  Survey survey =
      Surveyor(course, start, settings.seed)
          .run(settings.request.budget.value_or(course.effort.survey_budget), workers, on_progress);
  if (survey.inputs) {
    survey.inputs = simplify_inputs(to_goal, start, *survey.inputs);
  }
  return survey;
}

WayToCell way_to(const StandingCell& cell, const Survey& survey, const Scenario& scenario,
                 const SolveSettings& settings) {
  // The goal is as flat as the floor, so that the way ends standing and not in mid-air.
  Box floor =
      hull(scenario.world.place_box(cell.cell, {Vec3(0.125), Vec3(0.875)}), {cell.feet, cell.feet});
  floor.min.y = floor.max.y = cell.feet.y;
  const Placement& placement = scenario.placement;
  WayToCell way{settings, {}};
  way.settings.request.via.clear();
  way.settings.request.goal = {
      spanned_by(placement.written_point(floor.min), placement.written_point(floor.max)),
      placement.changes_nothing() ? 0 : contact_margin(largest_magnitude(floor.max))};
  Course course = course_of(scenario, way.settings.request, *settings.engine);
  course.counts_crossing = false;
  way.inputs = simplify_inputs(course, start_of(scenario, *settings.engine),
                               inputs_to(survey.nodes, cell.node));
  return way;
}

std::vector<StandingCell> cells_only_in(const Survey& a, const Survey& b) {
  std::vector<StandingCell> cells;
  std::ranges::set_difference(a.cells, b.cells, std::back_inserter(cells), CellOrder(),
                              &StandingCell::cell, &StandingCell::cell);
  return cells;
}

}  // namespace voxstep
