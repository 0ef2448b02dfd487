#include "cli/search_options.hpp"

#include "cli/arguments.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/way_values.hpp"

namespace voxstep::cli {

std::vector<Option> SearchOptions::added_to(std::vector<Option> options,
                                            const std::string& usual_budget) {
  options.insert(
      options.end(),
      {{"--within", "D", "How near the goal is enough (default: 0.5 for a point, 0 for a box)",
        Number{form::number(within_, limits::amount)}},
       {"--avoid", "X,Y,Z,X,Y,Z", "A box that the feet never enter; may be repeated", &avoid_},
       {"--hazards,--hazard", "LIST", "Blocks that the body never touches, such as lava",
        &hazards_},
       allow_option(allow_),
       {"--budget", "TICKS", "Give up after simulating this many (default: " + usual_budget + ")",
        Number{form::whole(budget_, limits::search_budget)}},
       {"--seed", "S", "Another whole number makes another search (default: 0)", &seed_},
       map_.doors_option(),
       map_.crop_option(),
       parallel_.jobs_option()});
  return engine_.added_to(std::move(options));
}

ScenarioFile SearchOptions::open(const Path& path, const Overrides& overrides) const {
  ScenarioFile file = map_.open(path, overrides);
  if (file.scenario().placement.changes_nothing()) {
    return file;
  }
  JsonValue root = file.json();
  remove_member(root, "placement");
  return {std::move(root), {}, std::make_shared<Sources>(file.scenario().sources)};
}

SolveSettings SearchOptions::settings(const std::optional<std::string>& goal,
                                      const Scenario& scenario) {
  WayRequest request{.allowed = read_allowed(allow_, actions_on_foot), .budget = budget_};
  read_option("--goal", goal, goal_form(request.goal).read);
  if (within_ && !request.goal) {
    throw InputError(Place{}, "--within is about --goal, and there is none");
  }
  if (within_) {
    request.goal->radius = *within_;
  }
  for (const std::string& box : avoid_) {
    read_option("--avoid", box, goals_form(request.avoid).read);
  }
  BlockTypes types = scenario.world.types();
  for (const std::string& list : hazards_) {
    read_option("--hazards", list, hazards_form(request.hazards, types).read);
  }
  // A Minecraft block that the world lacks cannot be touched.
  std::erase_if(request.hazards,
                [&](BlockId block) { return block >= scenario.world.types().all().size(); });
  return {request, seed_ ? read_seed(*seed_) : 0, &engine_.engine()};
}

}  // namespace voxstep::cli
