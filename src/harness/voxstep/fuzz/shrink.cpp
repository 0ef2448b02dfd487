#include "voxstep/fuzz/shrink.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/fuzz/input_generator.hpp"

namespace voxstep {
namespace {

/// On each axis, how many cells from the origin the draft reaches.
Vec3 reach_of(const Draft& draft) {
  const double cell = draft.world.cell_size();
  Vec3 reach = glm::abs(draft.spawn.position) / cell;
  reach.y = std::max(reach.y, std::abs(draft.world.floor_y().value_or(0)) / cell);
  for (const Fill& fill : draft.blocks) {
    reach = glm::max(reach, Vec3(glm::max(glm::abs(fill.cells.min), glm::abs(fill.cells.max))));
  }
  return reach;
}

/// Tries drafts for one failure, within a budget that counts tries and not time.
class Shrinker {
 public:
  Shrinker(Example& example, const CaseSpace& space, const TrialRules& rules)
      : smallest_(example),
        space_(space),
        rules_(rules),
        tries_left_(rules.shrink_tries.value_or(rules.engine->profile().effort.shrink_tries)),
        farthest_(glm::max(reach_of(example.draft), near_origin)) {
    rules_.audit.invariants = needed_to_repeat(example.violation.invariant, rules.audit.invariants);
    if (const CellRange level = example.draft.world.bounds(); !is_empty(level)) {
      farthest_ = glm::max(farthest_, Vec3(glm::max(glm::abs(level.min), glm::abs(level.max))));
    }
  }

  bool shrink() {
    if (!adopt_if_failing(smallest_.draft)) {
      return false;
    }
    cut_to_the_violation();
    while (make_a_pass()) {
    }
    return true;
  }

 private:
  static constexpr double near_origin = 16;

  bool make_a_pass() {
    bool is_simpler = false;
    std::vector<Simplification> changes = simplifications(smallest_.draft, states_, space_, rules_);
    for (std::size_t index = 0; index < changes.size() && has_budget();) {
      if (Draft simpler = smallest_.draft;
          changes[index](simpler) && adopt_if_failing(std::move(simpler))) {
        cut_to_the_violation();
        changes = simplifications(smallest_.draft, states_, space_, rules_);
        is_simpler = true;
      } else {
        ++index;
      }
    }
    return is_simpler;
  }

  bool has_budget() const { return tries_left_ > 0 && timeouts_left_ > 0; }

  bool adopt_if_cut_after(Ticks tick) {
    Draft shorter = smallest_.draft;
    return cut_inputs_after(shorter, tick) && adopt_if_failing(std::move(shorter));
  }

  void cut_to_the_violation() {
    if (smallest_.violation.invariant == Invariant::answers) {
      find_the_fatal_tick();
    } else {
      adopt_if_cut_after(smallest_.violation.tick);
    }
  }

  /// An engine that gives no answer does not say how far it came. Shorter runs do.
  void find_the_fatal_tick() {
    const Draft& draft = smallest_.draft;
    std::vector<Player> states{
        {.position = draft.spawn.position, .digging = {}, .facing = {}, .held = {}}};
    Ticks answered = 0;
    for (Ticks tick = smallest_.violation.tick - 1; tick > answered && has_budget();
         tick = (answered + smallest_.violation.tick) / 2) {
      if (!adopt_if_cut_after(tick)) {
        answered = tick;
        states = last_states_.empty() ? states : last_states_;
      }
    }
    smallest_.approach.before = states.back().position;
    smallest_.approach.speed = glm::length(states.back().velocity);
    states_ = std::move(states);
    states_.push_back(states_.back());
  }

  bool adopt_if_failing(Draft draft) {
    if (is_met(rules_.stop)) {
      throw Stopped();
    }
    const EngineProfile& profile = rules_.engine->profile();
    const Vec3 reach = reach_of(draft);
    if (!glm::all(glm::lessThanEqual(reach, farthest_)) ||
        (draft.inputs.empty() && !profile.abilities.has(Ability::full_state))) {
      return false;
    }
    const World world = world_of(draft);
    // A level's own spawn may touch a wall.
    const double clearance =
        draft.spawn.position == smallest_.draft.spawn.position && space_.is_level() ? 0
                                                                                    : profile.skin;
    if (!fits(world, body_to_spawn(draft.physics, clearance), draft.spawn.position)) {
      return false;
    }
    tries_left_ -= 1 + static_cast<int>(draft.blocks.size() / 1000);
    Trial trial = run_trial(draft, world, rules_, std::nullopt);
    timeouts_left_ -= trial.violation && is_hang(*trial.violation) ? 1 : 0;
    last_states_ = std::move(trial.states);
    if (!trial.violation || !is_same_kind(*trial.violation, smallest_.violation)) {
      return false;
    }
    smallest_ = example_of(std::move(draft), trial);
    if (!smallest_.draft.world_json) {
      // A few cells to spare let the run start later, as at the top of a jump.
      farthest_ = glm::min(farthest_, glm::max(reach + 4.0, near_origin));
    }
    states_ = last_states_;
    states_.resize(std::min(states_.size(), static_cast<std::size_t>(trial.violation->tick) + 1));
    return true;
  }

  static bool is_same_kind(const Violation& a, const Violation& b) {
    return a.invariant == b.invariant && a.surface == b.surface && a.severity == b.severity &&
           a.exception == b.exception;
  }

  Example& smallest_;
  const CaseSpace& space_;
  TrialRules rules_;
  int tries_left_;
  int timeouts_left_ = 50;
  Vec3 farthest_;                    ///< No draft may reach further than this.
  std::vector<Player> states_;       ///< Of the smallest draft's run, up to its violation.
  std::vector<Player> last_states_;  ///< Of the last draft that was tried.
};

}  // namespace

bool shrink(Example& example, const CaseSpace& space, const TrialRules& rules) {
  return Shrinker(example, space, rules).shrink();
}

}  // namespace voxstep
