#include "voxstep/search/solve.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "voxstep/search/atlas.hpp"
#include "voxstep/search/manoeuvres.hpp"
#include "voxstep/search/tidy.hpp"

namespace voxstep {
namespace {

Course course_of(const Scenario& scenario, const SolveSettings& settings) {
  const World& world = scenario.world;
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
          std::max(settings.budget / 64, Ticks{10'000})};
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
  Search(const Course& course, const Situation& start, std::uint64_t seed)
      : course_(course), atlas_(course, start), dice_(seed) {
    solution_.closest_distance = std::numeric_limits<double>::infinity();
    take(0, Walker(course, start));
  }

  Solution& solution() { return solution_; }

  /// Tries many things from several footholds, and only then adds what they reached, in order.
  void do_round(Workers& workers) {
    constexpr std::size_t footholds_a_round = 32;
    constexpr int tries_a_foothold = 12;
    std::array<std::pair<std::size_t, std::uint64_t>, footholds_a_round> chosen{};
    for (auto& choice : chosen) {
      choice = {atlas_.choose(dice_), dice_.next()};
    }
    const auto explore = [&](std::size_t index) {
      Dice dice(chosen[index].second);
      std::vector<Walker> walkers;
      walkers.reserve(tries_a_foothold);
      for (int tried = 0; tried < tries_a_foothold; ++tried) {
        try_manoeuvre(walkers.emplace_back(course_, atlas_[chosen[index].first].situation), dice);
      }
      return walkers;
    };
    std::vector<std::vector<Walker>> explored;
    workers.in_order(chosen.size(), explore, [&](std::vector<Walker>& walkers) {
      explored.push_back(std::move(walkers));
      return true;
    });
    for (std::size_t index = 0; index < chosen.size(); ++index) {
      for (const Walker& walker : explored[index]) {
        take(chosen[index].first, walker);
      }
    }
  }

 private:
  void take(std::size_t from, const Walker& walker) {
    // One that could not move at all still costs something, so that the search ends.
    solution_.ticks_spent += std::max(walker.ticks_spent(), Ticks{8});
    if (solution_.inputs) {
      return;
    }
    if (walker.closest_distance() < solution_.closest_distance) {
      solution_.closest_distance = walker.closest_distance();
      solution_.closest_point = walker.closest_point();
    }
    if (walker.has_arrived()) {
      solution_.inputs = atlas_.inputs_to(from);
      solution_.inputs->insert(solution_.inputs->end(), walker.inputs().begin(),
                               walker.inputs().end());
    } else if (!walker.is_lost() && is_in_control(walker.player())) {
      atlas_.offer({walker.now(), walker.inputs(), from});
    }
    solution_.places = atlas_.places();
  }

  const Course& course_;
  Atlas atlas_;
  Dice dice_;
  Solution solution_;
};

}  // namespace

Solution solve(const Scenario& scenario, const SolveSettings& settings, Workers& workers,
               const std::function<void(const Solution&)>& on_progress) {
  const Course course = course_of(scenario, settings);
  const Situation start{spawn_player(scenario.world, course.rules, scenario.spawn), scenario.world};
  Search search(course, start, settings.seed);
  Solution& solution = search.solution();
  while (!solution.inputs && solution.ticks_spent < settings.budget) {
    search.do_round(workers);
    on_progress(solution);
  }
  if (solution.inputs) {
    Course unhurried = course;
    unhurried.longest_try = std::numeric_limits<Ticks>::max();
    solution.inputs = tidy_inputs(unhurried, start, *solution.inputs);
    drop_repeated_angles(*solution.inputs, start.player.yaw, start.player.pitch);
  }
  return std::move(solution);
}

}  // namespace voxstep
