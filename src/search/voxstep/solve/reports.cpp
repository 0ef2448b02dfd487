#include <fmt/format.h>

#include "voxstep/json/parse.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/solve/solve.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

Json goal_expectation(const Goal& goal) {
  Json expectation{{"name", "reaches the goal"}, {"when", "eventually"}};
  if (goal.box.min == goal.box.max) {
    expectation["position"] = json_of(goal.box.min);
  } else {
    for (int axis = 0; axis < 3; ++axis) {
      expectation[std::string(1, "xyz"[axis])] = {{"min", goal.box.min[axis]},
                                                  {"max", goal.box.max[axis]}};
    }
  }
  expectation["tolerance"] = goal.radius;
  return expectation;
}

}  // namespace

std::string solved_scenario(const ScenarioFile& file, const std::vector<Segment>& inputs,
                            const SolveSettings& settings, const std::filesystem::path& folder) {
  JsonValue root = file.json();
  // These were about the old inputs.
  for (const std::string_view key :
       {"$schema", "version", "inputs", "expect", "matrix", "golden", "snapshots", "description",
        "needs", "known_failure", "found"}) {
    remove_member(root, key);
  }
  Json json{{"version", scenario_version}};
  if (const std::string& name = settings.engine->profile().name; !name.empty()) {
    json["needs"] = name;
  }
  json.update(plain_json(root));
  json["world"] = world_json_for(file, folder);
  json["inputs"] = inputs_json(inputs, file.scenario().world.types());
  json["expect"] = Json::array({goal_expectation(settings.goal)});
  return editable_document(json);
}

RunSummary confirm_solution(const std::string& text, const SolveSettings& settings,
                            const std::filesystem::path& folder) {
  const Goal& goal = settings.goal;
  const auto sources = std::make_shared<Sources>();
  const ScenarioFile written(parse_json(sources->add_text("solution.json", text, folder)), {},
                             sources);
  RunSummary summary = run_scenario(written.scenario(), *settings.engine);
  const EngineProfile& profile = settings.engine->profile();
  const bool falls_short = distance_to(goal, summary.last.position) > goal.radius;
  if (falls_short && !profile.name.empty()) {
    throw EngineError(
        Place{}, "the inputs that were found did not replay",
        "the " + profile.name + " must answer the same inputs with the same positions");
  }
  if (falls_short || (!summary.failures.empty() && !profile.is_always_audited)) {
    throw std::logic_error(
        "the inputs that were found did not replay, which is a fault in voxstep");
  }
  return summary;
}

std::string solution_text(const Solution& solution, const std::optional<RunSummary>& replayed) {
  const std::string effort = report_line(
      "search", fmt::format("{}, over {}", counted(solution.ticks_spent, "tick"),
                            counted(static_cast<std::int64_t>(solution.places), "place")));
  if (!replayed) {
    return "not found within this budget\n" +
           report_line("closest",
                       fmt::format("{} from the goal, at {}", rounded(solution.closest_distance),
                                   rounded(solution.closest_point))) +
           effort;
  }
  return fmt::format("found: {} over {} ({} s), replayed\n",
                     counted(std::ssize(*solution.inputs), "input"),
                     counted(replayed->last.tick, "tick"), rounded(replayed->seconds)) +
         report_line("end", rounded(replayed->last.position)) + effort;
}

std::string solution_json(const Solution& solution, const std::optional<RunSummary>& replayed) {
  return document({{"found", replayed.has_value()},
                   {"ticks", replayed ? Json(replayed->last.tick) : Json()},
                   {"end", replayed ? json_of(replayed->last.position) : Json()},
                   {"closest",
                    {{"distance", json_of(solution.closest_distance)},
                     {"position", json_of(solution.closest_point)}}},
                   {"ticks_searched", solution.ticks_spent},
                   {"places", solution.places}});
}

}  // namespace voxstep
