#include "voxstep/solve/course.hpp"

#include <span>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/values.hpp"

namespace voxstep {
namespace {

/// A solid can only be touched, and anything else must be entered.
bool touches_hazard(const Course& course, const World& world, const Box& body) {
  // Another engine may keep a skin between itself and a solid.
  const Vec3 skin((course.tells_its_state ? 1e-4 : 0.05) * world.cell_size());
  bool touches = false;
  const auto visit = [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
    chunk.for_each(Trait::present, part, [&](const Cell& cell, BlockId block) {
      if (!course.is_hazard[block]) {
        return;
      }
      const BlockType& type = world.types()[block];
      const Box reach = grown(body, type.kind == BlockKind::solid ? skin : -skin / 64.0);
      touches = touches || std::ranges::any_of(type.boxes, [&](const Box& fractions) {
                  return overlap(reach, world.place_box(corner + cell, fractions));
                });
    });
  };
  world.for_each_chunk_in_order(cells_near(world, grown(body, skin)), visit);
  return touches;
}

void check_course(const Course& course, const Scenario& scenario, const EngineProfile& profile) {
  if (const Actions beyond = course.allowed.without(profile.actions); !beyond.empty()) {
    if (profile.name.empty()) {
      throw InputError(Place{}, "allow: the minecraft preset leaves out flight");
    }
    throw InputError(Place{},
                     fmt::format("allow: a {} cannot be sent {}", profile.name,
                                 name_of(beyond.members().front())),
                     "break and place need --supports edits");
  }
  if (scenario.spawn.health == 0.0) {
    throw InputError(Place{}, "the player spawns with no health, and must reach the goal alive");
  }
  const Vec3& spawn = scenario.spawn.position;
  if (is_forbidden(course, scenario.world, Pose::standing, spawn, spawn)) {
    throw InputError(Place{}, "the spawn is in a place to avoid, or touches a hazard");
  }
}

}  // namespace

Goal placed_goal(const Goal& goal, const Placement& placement) {
  return {spanned_by(placement.placed_point(goal.box.min), placement.placed_point(goal.box.max)),
          goal.radius};
}

Course course_of(const Scenario& scenario, const WayRequest& request, const Engine& engine) {
  const World& world = scenario.world;
  const EngineProfile profile = fitted_to(scenario.physics.motion, engine.profile());
  Course course{
      .rules = make_rules(scenario.physics, scenario.tick_rate),
      .targets = request.via,
      .avoid = request.avoid,
      .is_hazard = std::vector<bool>(request.hazards.empty() ? 0 : world.types().all().size()),
      .allowed = request.allowed.actions,
      .may_turn = request.allowed.turning,
      .stride = std::clamp(world.cell_size(), scenario.physics.height / 4, scenario.physics.height),
      .longest_try = std::numeric_limits<Ticks>::max(),
      .effort = profile.effort,
      .tells_its_state = profile.abilities.has(Ability::parameters)};
  if (request.goal) {
    course.targets.push_back(*request.goal);
  }
  double lowest =
      std::min({world.bounds().min.y * world.cell_size(),
                world.floor_y().value_or(scenario.spawn.position.y), scenario.spawn.position.y});
  for (Goal& target : course.targets) {
    target = placed_goal(target, scenario.placement);
    lowest = std::min(lowest, target.box.min.y - target.radius);
  }
  course.kill_height = lowest - course.stride;
  for (Goal& avoided : course.avoid) {
    avoided = placed_goal(avoided, scenario.placement);
  }
  for (const BlockId block : request.hazards) {
    course.is_hazard[block] = true;
  }
  check_course(course, scenario, profile);
  return course;
}

Situation start_of(const Scenario& scenario, const Engine& engine) {
  // An engine that answers whole runs knows nothing of the spawn until it has played a tick.
  const Script first_tick = script_of({{.ticks = 1}});
  return {engine.start({scenario.world, make_rules(scenario.physics, scenario.tick_rate),
                        scenario.spawn, first_tick})};
}

double distance_left(const Course& course, std::size_t stage, Vec3 feet) {
  double distance = 0;
  for (const Goal& target : std::span(course.targets).subspan(stage)) {
    distance += distance_to(target, feet);
    feet = nearest_point(target, feet);
  }
  return distance;
}

bool crosses(const Goal& goal, const Vec3& before, const Vec3& feet) {
  const Box move = spanned_by(before, feet);
  for (int axis = 0; axis < 3; ++axis) {
    if (move.min[axis] < goal.box.min[axis] - goal.radius &&
        move.max[axis] > goal.box.max[axis] + goal.radius) {
      const double middle = (goal.box.min[axis] + goal.box.max[axis]) / 2;
      Vec3 point = before + (feet - before) * ((middle - before[axis]) / (feet - before)[axis]);
      point[axis] = middle;
      if (distance_to(goal, point) <= goal.radius) {
        return true;
      }
    }
  }
  return false;
}

bool is_forbidden(const Course& course, const World& world, Pose pose, const Vec3& before,
                  const Vec3& feet) {
  // The whole move counts, so that a thin box cannot be passed between two ticks.
  const Box move = spanned_by(before, feet);
  const auto is_entered = [&](const Goal& avoided) {
    const Vec3 gap =
        glm::max(glm::max(avoided.box.min - move.max, move.min - avoided.box.max), 0.0);
    return glm::length(gap) <= avoided.radius;
  };
  const Body body = body_in(pose, course.rules);
  return std::ranges::any_of(course.avoid, is_entered) ||
         (!course.is_hazard.empty() &&
          touches_hazard(course, world, hull(body.box_at(before), body.box_at(feet))));
}

std::vector<Segment> written_inputs(std::vector<Segment> inputs, const Scenario& scenario) {
  double yaw = scenario.spawn.yaw;
  double pitch = scenario.spawn.pitch;
  for (Segment& input : inputs) {
    const bool turns = std::exchange(yaw, *input.look_yaw) != *input.look_yaw;
    input.look_yaw =
        turns ? std::optional(scenario.placement.written_yaw(yaw) + 0.0) : std::nullopt;
    if (std::exchange(pitch, *input.look_pitch) == *input.look_pitch) {
      input.look_pitch.reset();
    }
    if (scenario.placement.mirrored()) {
      input.held = mirrored_actions(input.held);
    }
  }
  return inputs;
}

}  // namespace voxstep
