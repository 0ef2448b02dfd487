#include <fmt/format.h>

#include "voxstep/json/parse.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/solve/solve.hpp"

namespace voxstep {
namespace {

Json goal_expectation(const Goal& goal, double miss, const std::string& name) {
  Json expectation{{"name", name}, {"when", "eventually"}};
  if (goal.box.min == goal.box.max) {
    expectation["position"] = json_of(goal.box.min);
  } else {
    for (int axis = 0; axis < 3; ++axis) {
      expectation[std::string(1, "xyz"[axis])] = {{"min", goal.box.min[axis]},
                                                  {"max", goal.box.max[axis]}};
    }
  }
  // An expectation sees only the ends of ticks, and so may never see a thin goal being crossed.
  expectation["tolerance"] = miss <= goal.radius ? goal.radius : std::ceil(miss * 1000 + 1) / 1000;
  return expectation;
}

/// How far from each target the tick ends on which the way reaches it.
std::vector<double> misses_of(const Scenario& scenario, const SolveSettings& settings,
                              const std::vector<Segment>& inputs) {
  const Course course = course_of(scenario, settings.request, *settings.engine);
  Rollout rollout(course, start_of(scenario, *settings.engine));
  std::vector<double> misses;
  const auto note_arrivals = [&] {
    while (misses.size() < rollout.stage()) {
      misses.push_back(distance_to(course.targets[misses.size()], rollout.player().position));
    }
    return true;
  };
  for (const Segment& input : inputs) {
    rollout.hold(input, note_arrivals);
  }
  note_arrivals();
  misses.resize(course.targets.size());
  return misses;
}

}  // namespace

std::string solved_scenario(const ScenarioFile& file, const std::vector<Segment>& inputs,
                            const SolveSettings& settings, const std::filesystem::path& folder) {
  Json json = json_with_inputs(file, written_inputs(inputs, file.scenario()),
                               settings.engine->profile().name, folder);
  const WayRequest& request = settings.request;
  const std::vector<double> misses = misses_of(file.scenario(), settings, inputs);
  for (std::size_t index = 0; index < request.via.size(); ++index) {
    json["expect"].push_back(goal_expectation(request.via[index], misses[index],
                                              fmt::format("passes via {}", index + 1)));
  }
  json["expect"].push_back(goal_expectation(*request.goal, misses.back(), "reaches the goal"));
  return editable_document(json);
}

Scenario load_solved(const std::string& text, const std::filesystem::path& folder) {
  const auto sources = std::make_shared<Sources>();
  return ScenarioFile(parse_json(sources->add_text("solution.json", text, folder)), {}, sources)
      .scenario();
}

RunSummary confirm_solution(Scenario solved, const SolveSettings& settings, Recorder& recorder) {
  solved.expectations.clear();
  solved.snapshots.clear();
  solved.needs.clear();
  RunSummary summary = run_scenario(solved, recorder, *settings.engine);
  const Goal goal = placed_goal(*settings.request.goal, solved.placement);
  if (distance_to(goal, summary.last.position) <= goal.radius ||
      crosses(goal, summary.last.previous_position, summary.last.position)) {
    return summary;
  }
  if (const std::string& name = settings.engine->profile().name; !name.empty()) {
    throw EngineError(Place{}, "the inputs that were found did not replay",
                      "the " + name + " must answer the same inputs with the same positions");
  }
  throw std::logic_error("the inputs that were found did not replay, which is a fault in voxstep");
}

}  // namespace voxstep
