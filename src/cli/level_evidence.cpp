#include "cli/level_evidence.hpp"

#include <system_error>

#include <fmt/format.h>

#include "cli/outputs.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {

FloorPlan floor_plan_of(const Scenario& scenario, const WayRequest& request, const Survey& survey) {
  FloorPlan plan{
      .title = scenario.name, .spawn = scenario.spawn.position, .hazards = request.hazards};
  plan.body_height = scenario.physics.height;
  for (const StandingCell& standing : survey.cells) {
    plan.places.push_back({standing.cell, standing.feet.y,
                           standing.is_trap ? PlaceKind::trap : PlaceKind::reachable,
                           standing.leads_out, standing.costs_health});
  }
  const auto placed = [&](const Goal& goal) { return placed_goal(goal, scenario.placement).box; };
  std::ranges::transform(request.via, std::back_inserter(plan.via), placed);
  std::ranges::transform(request.avoid, std::back_inserter(plan.avoid), placed);
  if (request.goal) {
    plan.goal = placed(*request.goal);
    plan.closest = survey.inputs ? std::nullopt : std::optional(survey.closest.point);
  }
  return plan;
}

std::string write_evidence(const LevelEvidence& evidence, const ScenarioFile& file,
                           const std::filesystem::path& stem,
                           std::vector<std::filesystem::path>& written) {
  const Scenario& scenario = file.scenario();
  const std::string numbered = fmt::format("{}-{}", path_text(stem), evidence.expectation + 1);
  const std::filesystem::path picture = path_from(numbered + ".svg");
  const std::filesystem::path way = path_from(numbered + ".json");
  check_not_an_input(way, scenario);

  FloorPlan plan = floor_plan_of(scenario, evidence.settings.request, evidence.survey);
  plan.notes = {evidence.summary};
  if (!scenario.placement.changes_nothing()) {
    plan.notes.emplace_back("Those coordinates are as written. Below, the level is as placed.");
  }
  plan.way = evidence.path;
  write_text(picture, floor_plan_svg(scenario.world, plan));
  written.push_back(picture);
  if (!evidence.survey.inputs) {
    // A way that an earlier test left here would be taken for this one's.
    std::error_code ignored;
    std::filesystem::remove(way, ignored);
    return printable(path_text(picture)) + " shows where the player can stand";
  }
  write_text(way,
             solved_scenario(file, *evidence.survey.inputs, evidence.settings, way.parent_path()));
  written.push_back(way);
  return printable(
      fmt::format("{} plays the way there, and {} shows it", path_text(way), path_text(picture)));
}

}  // namespace voxstep::cli
