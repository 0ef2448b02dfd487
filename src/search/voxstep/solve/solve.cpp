#include "voxstep/solve/solve.hpp"

#include "voxstep/solve/rollout.hpp"
#include "voxstep/solve/search_archive.hpp"

namespace voxstep {
namespace {

class Search {
 public:
  Search(const Course& course, const Situation& start, std::uint64_t seed)
      : course_(course), archive_(course, start), rng_(seed) {
    take(0, Rollout(course, start));
  }

  Solution& solution() { return solution_; }

  /// Tries many things from several nodes, and adds what they reached, in order.
  void do_round(Workers& workers) {
    constexpr int tries_a_node = 12;
    std::vector<Choice> chosen;
    while (chosen.size() < course_.effort.solve_nodes) {
      const std::size_t node = archive_.choose(rng_);
      chosen.push_back({node, &archive_[node].situation, rng_.next()});
    }
    const auto explore = [&](std::size_t index) {
      Rng rng(chosen[index].seed);
      std::vector<Rollout> rollouts;
      rollouts.reserve(tries_a_node);
      for (int tried = 0; tried < tries_a_node; ++tried) {
        try_manoeuvre(rollouts.emplace_back(course_, *chosen[index].situation), rng);
      }
      return rollouts;
    };
    auto next = chosen.begin();
    workers.in_order(chosen.size(), explore, [&](const std::vector<Rollout>& rollouts) {
      for (const Rollout& rollout : rollouts) {
        take(next->node, rollout);
      }
      ++next;
      return true;
    });
  }

 private:
  struct Choice {
    std::size_t node;
    const Situation* situation;  ///< It stays in place while the archive grows.
    std::uint64_t seed;
  };

  void take(std::size_t from, const Rollout& rollout) {
    // One that could not move at all still costs something, so that the search ends.
    solution_.ticks_spent += std::max(rollout.ticks_spent(), Ticks{8});
    if (solution_.inputs) {
      return;
    }
    solution_.left_out.add_all(rollout.left_out());
    solution_.closest = std::min(solution_.closest, rollout.closest(), is_nearer);
    if (rollout.has_arrived()) {
      solution_.inputs = inputs_to(archive_.nodes(), from);
      solution_.inputs->insert(solution_.inputs->end(), rollout.inputs().begin(),
                               rollout.inputs().end());
    } else if (!rollout.is_lost() && rollout.is_in_control()) {
      archive_.offer({rollout.situation(), rollout.inputs(), from});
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
  const Course unhurried = course_of(scenario, settings.request, *settings.engine);
  const Ticks budget = settings.request.budget.value_or(unhurried.effort.solve_budget);
  Course course = unhurried;
  course.longest_try = std::max(budget / 64, Ticks{10'000});
  const Situation start = start_of(scenario, *settings.engine);
  Search search(course, start, settings.seed);
  Solution& solution = search.solution();
  while (!solution.inputs && solution.ticks_spent < budget) {
    search.do_round(workers);
    on_progress(solution);
  }
  if (solution.inputs) {
    solution.inputs = simplify_inputs(unhurried, start, *solution.inputs);
  }
  return std::move(solution);
}

}  // namespace voxstep
