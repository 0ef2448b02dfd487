#include "voxstep/fuzz/lasting.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/fuzz/conditions.hpp"
#include "voxstep/fuzz/input_generator.hpp"

namespace voxstep {
namespace {

bool starts_on_ground(const Draft& draft) {
  return !fits(world_of(draft), body_to_spawn(draft.physics, 0),
               draft.spawn.position - Vec3(0, draft.world.cell_size() / 16, 0));
}

/// A wall that is met in a fall is missed at another speed or gravity, and one that is walked into
/// is not.
std::vector<Draft> on_a_floor(const Example& example, const CaseSpace& space, double skin) {
  if (example.violation.surface != "wall" || space.is_fixed("world.floor_y") ||
      starts_on_ground(example.draft)) {
    return {};
  }
  const double cell = example.draft.world.cell_size();
  const double feet = std::floor(example.approach.before.y / cell);
  std::vector<Draft> drafts;
  for (const double level : {feet, feet + 1, feet - 1}) {
    Draft draft = example.draft;
    draft.world.set_floor_y(level * cell);
    draft.spawn.position.y = level * cell;
    if (fits(world_of(draft), body_to_spawn(draft.physics, skin), draft.spawn.position)) {
      drafts.push_back(std::move(draft));
    }
  }
  return drafts;
}

/// A player who is mended may walk further than the shrunk ground goes, and so show nothing.
std::vector<Draft> on_open_ground(const Example& example, const CaseSpace& space) {
  constexpr Invariants of_the_open{Invariant::no_diagonal_gain, Invariant::same_when_turned,
                                   Invariant::same_at_any_rate};
  if (!of_the_open.has(example.violation.invariant) || space.is_fixed("world.floor_y") ||
      space.is_level() || !starts_on_ground(example.draft)) {
    return {};
  }
  Draft draft = example.draft;
  const double cell = draft.world.cell_size();
  draft.blocks.clear();
  draft.spawn.position.y = std::round(draft.spawn.position.y / cell) * cell;
  draft.world.set_floor_y(draft.spawn.position.y);
  return {draft};
}

/// A body that only stands there would show nothing of the engine once the fault is mended.
void add_a_move_if_idle(Draft& draft, const CaseSpace& space) {
  const auto is_idle = [](const Segment& input) {
    return input.forward == 0 && input.strafe == 0 &&
           std::ranges::none_of(moving_keys, [&](Action key) { return input.held.has(key); });
  };
  const auto key = space.moving_key();
  if (key && std::ranges::all_of(draft.inputs, is_idle) && starts_on_ground(draft)) {
    draft.inputs.push_back({.ticks = ticks_taken(0.25, draft.tick_rate), .held = {*key}});
  }
}

}  // namespace

void make_lasting(Example& example, const CaseSpace& space, TrialRules rules) {
  const EngineProfile& profile = rules.engine->profile();
  if (profile.abilities.has(Ability::parameters)) {
    return;
  }
  const bool has_no_answer = example.violation.invariant == Invariant::answers;
  rules.audit.invariants = needed_to_repeat(example.violation.invariant, rules.audit.invariants);
  const auto adopt = [&](const Draft& draft, bool keeps_surface) {
    // A hang gets this too, since one that only just runs out of time passes on a quicker machine.
    Draft longer = with_time_to_spare(draft);
    if (!has_no_answer) {
      add_a_move_if_idle(longer, space);
    }
    const Trial trial = run_trial(longer, world_of(longer), rules, std::nullopt);
    const Violation& wanted = example.violation;
    if (!trial.violation || trial.violation->invariant != wanted.invariant ||
        trial.violation->severity < wanted.severity ||
        (keeps_surface && trial.violation->surface != wanted.surface)) {
      return false;
    }
    // A run with no answer does not say where it broke off, but the shorter one did.
    example = has_no_answer ? Example{std::move(longer), wanted, example.approach, example.errors}
                            : example_of(std::move(longer), trial);
    return true;
  };
  for (const auto& drafts :
       {on_a_floor(example, space, profile.skin), on_open_ground(example, space)}) {
    if (std::ranges::any_of(drafts, [&](const Draft& draft) { return adopt(draft, true); })) {
      return;
    }
  }
  // A shallow overlap may go deeper in the longer run, and then lie at another face.
  adopt(example.draft, has_no_answer);
}

}  // namespace voxstep
