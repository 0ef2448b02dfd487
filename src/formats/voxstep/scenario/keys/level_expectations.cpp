#include "voxstep/base/names.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/way_values.hpp"

namespace voxstep::detail {
namespace {

void trap_keys(Keys& keys, LevelExpectation& rule) {
  const auto check = [&](const Node& node) {
    if (rule.traps.min <= 0 && rule.traps.max == any_number.max) {
      node.fail("this allows any count, so it cannot fail");
    }
  };
  keys.required("traps",
                interval_form(rule.traps, {0, limits::expected_count.max}, true).then(check),
                "How many cells one can stand in, with no way on or back.");
  keys.optional("goal", goal_form(rule.request.goal), "A way to here is a way on.");
  if (!keys.has("goal") && (keys.has("via") || keys.has("within"))) {
    keys.complain(R"("via" and "within" are about a "goal", and there is none)");
  }
}

}  // namespace

void level_keys(Keys& keys, LevelExpectation& rule, const ScenarioContext& run) {
  WayRequest& request = rule.request;
  if (rule.question == LevelQuestion::traps) {
    trap_keys(keys, rule);
  } else {
    keys.required(name_of(rule.question), goal_form(request.goal),
                  "A point for the feet, or two corners of a box.");
  }
  std::optional<double> within;
  keys.optional("within", form::number(within, limits::amount),
                "How near the goal is enough: 0.5 for a point and 0 for a box, unless given.");
  if (request.goal && within) {
    request.goal->radius = *within;
  }
  keys.optional("via", goals_form(request.via), "Points or boxes to pass first, in this order.");
  keys.optional("avoid", goals_form(request.avoid), "Boxes that the feet never enter.");
  keys.optional("hazards", hazards_form(request.hazards, run.types),
                "Blocks that the body never touches.");
  keys.optional("allow", allowed_form(request.allowed),
                R"(The actions to use, as in ["move", "jump"]; or changes, as in "no-sprint".)");
  keys.optional("budget", form::whole(request.budget, limits::search_budget),
                "How many simulated ticks to search before it gives up.");
}

}  // namespace voxstep::detail
