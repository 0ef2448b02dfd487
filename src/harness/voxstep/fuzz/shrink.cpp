#include "voxstep/fuzz/shrink.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/fuzz/input_generator.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

/// Tries drafts for one failure, within a budget that counts tries and not time.
class Shrinker {
 public:
  Shrinker(const FuzzCase& failing, const Violation& violation, const CaseSpace& space,
           const TrialRules& rules)
      : space_(space),
        rules_(rules),
        smallest_{failing.draft, violation},
        tries_left_(rules.engine->profile().effort.shrink_tries) {
    rules_.audit.invariants = {violation.invariant};
    if (space.is_level()) {
      smallest_.draft.blocks = fills_of(failing.world);
    }
    // Where the world stays as it is, it need not be built again.
    if (violation.invariant == Invariant::in_bounds) {
      fixed_world_ = failing.world;
    }
  }

  ShrinkResult shrink() {
    // A fault that comes and goes is saved as it was found.
    for (bool is_simpler = adopt_if_failing(smallest_.draft); is_simpler;) {
      is_simpler =
          std::ranges::any_of(simplifications(smallest_.draft, states_, space_, rules_),
                              [&](const Simplification& change) { return attempt(change); });
    }
    return std::move(smallest_);
  }

 private:
  bool attempt(const Simplification& change) {
    if (tries_left_ <= 0) {
      return false;
    }
    Draft simpler = smallest_.draft;
    return change(simpler) && adopt_if_failing(std::move(simpler));
  }

  bool adopt_if_failing(Draft draft) {
    const World world = fixed_world_ ? *fixed_world_ : world_of(draft);
    const Body body = body_to_spawn(draft.physics, rules_.engine->profile().skin);
    if (largest_magnitude(draft.spawn.position) > limits::coordinate.max ||
        !fits(world, body, draft.spawn.position)) {
      return false;
    }
    tries_left_ -= 1 + static_cast<int>(fixed_world_ ? 0 : draft.blocks.size() / 1000);
    Trial trial = run_trial(draft, world, rules_, std::nullopt);
    if (!trial.violation || trial.violation->surface != smallest_.violation.surface) {
      return false;
    }
    smallest_ = {std::move(draft), *trial.violation};
    states_ = std::move(trial.states);
    states_.resize(std::min(states_.size(), static_cast<std::size_t>(trial.violation->tick) + 1));
    return true;
  }

  const CaseSpace& space_;
  TrialRules rules_;
  ShrinkResult smallest_;
  int tries_left_;
  std::optional<World> fixed_world_;
  std::vector<Player> states_;  ///< Of the smallest draft's run, up to its violation.
};

}  // namespace

ShrinkResult shrink_failure(const FuzzCase& failing, const Violation& violation,
                            const CaseSpace& space, const TrialRules& rules) {
  return Shrinker(failing, violation, space, rules).shrink();
}

}  // namespace voxstep
