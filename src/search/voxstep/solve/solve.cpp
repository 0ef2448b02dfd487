#include "voxstep/solve/solve.hpp"

#include "voxstep/scenario/draft.hpp"
#include "voxstep/solve/rollout.hpp"
#include "voxstep/solve/search_archive.hpp"

namespace voxstep {
namespace {

Course course_of(const Scenario& scenario, const SolveSettings& settings) {
  const World& world = scenario.world;
  const EngineProfile& profile = settings.engine->profile();
  const double stride =
      std::clamp(world.cell_size(), scenario.physics.height / 4, scenario.physics.height);
  const double lowest =
      std::min({world.bounds().min.y * world.cell_size(), world.floor_y().value_or(0),
                settings.goal.box.min.y - settings.goal.radius, scenario.spawn.position.y});
  return {make_rules(scenario.physics, scenario.tick_rate),
          settings.goal,
          settings.allowed,
          settings.may_turn,
          stride,
          lowest - stride,
          std::max(settings.budget / 64, Ticks{10'000}),
          profile.effort,
          profile.abilities.has(Ability::parameters)};
}

/// An angle that does not change is left unsaid.
void drop_repeated_angles(std::vector<Segment>& inputs, double yaw, double pitch) {
  for (Segment& input : inputs) {
    if (const double before = std::exchange(yaw, *input.look_yaw); before == yaw) {
      input.look_yaw.reset();
    }
    if (const double before = std::exchange(pitch, *input.look_pitch); before == pitch) {
      input.look_pitch.reset();
    }
  }
}

class Search {
 public:
  Search(const Course& course, const RunState& start, std::uint64_t seed)
      : course_(course), archive_(course, start), rng_(seed) {
    solution_.closest_distance = std::numeric_limits<double>::infinity();
    take(0, Rollout(course, start));
  }

  Solution& solution() { return solution_; }

  /// Tries many things from several nodes, and only then adds what they reached, in order.
  void do_round(Workers& workers) {
    constexpr int tries_a_node = 12;
    std::vector<std::pair<std::size_t, std::uint64_t>> chosen(course_.effort.solve_nodes);
    for (auto& choice : chosen) {
      choice = {archive_.choose(rng_), rng_.next()};
    }
    const auto explore = [&](std::size_t index) {
      Rng rng(chosen[index].second);
      std::vector<Rollout> rollouts;
      rollouts.reserve(tries_a_node);
      for (int tried = 0; tried < tries_a_node; ++tried) {
        try_manoeuvre(rollouts.emplace_back(course_, archive_[chosen[index].first].state), rng);
      }
      return rollouts;
    };
    std::vector<std::vector<Rollout>> explored;
    workers.in_order(chosen.size(), explore, [&](std::vector<Rollout>& rollouts) {
      explored.push_back(std::move(rollouts));
      return true;
    });
    for (std::size_t index = 0; index < chosen.size(); ++index) {
      for (const Rollout& rollout : explored[index]) {
        take(chosen[index].first, rollout);
      }
    }
  }

 private:
  void take(std::size_t from, const Rollout& rollout) {
    // One that could not move at all still costs something, so that the search ends.
    solution_.ticks_spent += std::max(rollout.ticks_spent(), Ticks{8});
    if (solution_.inputs) {
      return;
    }
    if (rollout.closest_distance() < solution_.closest_distance) {
      solution_.closest_distance = rollout.closest_distance();
      solution_.closest_point = rollout.closest_point();
    }
    if (rollout.has_arrived()) {
      solution_.inputs = archive_.inputs_to(from);
      solution_.inputs->insert(solution_.inputs->end(), rollout.inputs().begin(),
                               rollout.inputs().end());
    } else if (!rollout.is_lost() && is_in_control(rollout.player())) {
      archive_.offer({rollout.state(), rollout.inputs(), from});
    }
    solution_.places = archive_.places();
  }

  const Course& course_;
  SearchArchive archive_;
  Rng rng_;
  Solution solution_;
};

}  // namespace

Solution solve(const Scenario& scenario, const SolveSettings& settings, Workers& workers,
               const std::function<void(const Solution&)>& on_progress) {
  const Course course = course_of(scenario, settings);
  // An engine that answers whole runs knows nothing of the spawn until it has played a tick.
  const Script first_tick = script_of({{.ticks = 1}});
  const RunState start =
      settings.engine->start({scenario.world, course.rules, scenario.spawn, first_tick});
  Search search(course, start, settings.seed);
  Solution& solution = search.solution();
  while (!solution.inputs && solution.ticks_spent < settings.budget) {
    search.do_round(workers);
    on_progress(solution);
  }
  if (solution.inputs) {
    Course unhurried = course;
    unhurried.longest_try = std::numeric_limits<Ticks>::max();
    solution.inputs = simplify_inputs(unhurried, start, *solution.inputs);
    drop_repeated_angles(*solution.inputs, start.player.yaw, start.player.pitch);
  }
  return std::move(solution);
}

}  // namespace voxstep
