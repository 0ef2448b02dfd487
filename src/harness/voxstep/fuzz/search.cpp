#include "voxstep/fuzz/search.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "voxstep/fuzz/input_generator.hpp"

// GCC cannot see that rapidcheck's Maybe is read only when it is full.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <rapidcheck.h>

#include "voxstep/collision/probe.hpp"
#include "voxstep/fuzz/simplify.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

rc::Gen<bool> in_percent(std::size_t chance) {
  return rc::gen::weightedElement<bool>({{100 - chance, false}, {chance, true}});
}

rc::Gen<CaseOutline> outlines(const CaseSpace& space) {
  namespace gen = rc::gen;
  const auto rates = gen::weightedElement<double>(
      {{3, 60}, {4, 20}, {3, 10}, {2, 30}, {1, 15}, {1, 50}, {1, 144}, {1, 240}});
  const auto cell_sizes =
      gen::weightedOneOf<double>({{7, gen::just(1.0)}, {3, gen::elementOf(fuzzed_cell_sizes)}});
  const auto outline = [](std::size_t preset, SceneKind scene, double rate, double cell_size,
                          bool body, bool physics, bool speed, std::uint64_t details) {
    return CaseOutline{preset, scene, rate, cell_size, body, physics, speed, details};
  };
  // Outlines do not shrink: a simpler one would be another scene altogether.
  return gen::noShrink(gen::apply(outline, gen::inRange<std::size_t>(0, presets().size()),
                                  gen::elementOf(space.scenes()), rates, cell_sizes, in_percent(25),
                                  in_percent(30), in_percent(15), gen::arbitrary<std::uint64_t>()));
}

/// Tries drafts for one failure, within a budget that counts tries and not time.
class Shrinker {
 public:
  Shrinker(const FuzzCase& failing, const Violation& violation, const CaseSpace& space,
           const TrialRules& rules)
      : space_(space),
        rules_(rules),
        violation_(violation),
        tries_left_(rules.controller != nullptr ? 1500 : 20'000) {
    rules_.audit.invariants = {violation.invariant};
    // Where the world stays as it is, it need not be built again.
    if (violation.invariant == Invariant::in_bounds) {
      fixed_world_ = failing.world;
    }
  }

  bool still_fails(const Draft& draft) {
    World world = fixed_world_ ? *fixed_world_ : world_of(draft);
    const Body body =
        body_to_spawn(draft.physics, rules_.controller != nullptr ? controller_clearance : 0);
    if (largest_magnitude(draft.spawn.position) > limits::coordinate.max ||
        !fits(world, body, draft.spawn.position)) {
      return false;
    }
    tries_left_ -= 1 + static_cast<int>(fixed_world_ ? 0 : draft.blocks.size() / 1000);
    Trial trial = run_trial(draft, std::move(world), rules_, std::nullopt);
    if (!trial.violation || trial.violation->surface != violation_.surface) {
      return false;
    }
    violation_ = *trial.violation;
    states_ = std::move(trial.states);
    states_.resize(std::min(states_.size(), static_cast<std::size_t>(violation_.tick) + 1));
    return true;
  }

  /// For the draft that failed last.
  rc::Seq<Draft> simpler_than(const Draft& draft) {
    const auto apply = [this, base = std::make_shared<Draft>(draft)](
                           const Simplification& simplify) -> rc::Maybe<Draft> {
      if (tries_left_ <= 0) {
        return rc::Nothing;
      }
      Draft simpler = *base;
      return simplify(simpler) ? rc::Maybe<Draft>(std::move(simpler)) : rc::Nothing;
    };
    return rc::seq::mapMaybe(
        rc::seq::fromContainer(simplifications(draft, states_, space_, rules_)), apply);
  }

  const Violation& violation() const { return violation_; }

 private:
  const CaseSpace& space_;
  TrialRules rules_;
  Violation violation_;
  int tries_left_;
  std::optional<World> fixed_world_;
  std::vector<Player> states_;
};

}  // namespace

CaseSource::CaseSource(const CaseSpace& space, std::uint64_t seed)
    : space_(space), outline_([generator = outlines(space), seed](std::uint64_t index) {
        return generator(rc::Random(rc::Random::Key{seed, index, 0, 0}), rc::kNominalSize).value();
      }) {}

Shrunk shrink_failure(const FuzzCase& failing, const Violation& violation, const CaseSpace& space,
                      const TrialRules& rules) {
  Draft draft = failing.draft;
  if (space.is_level()) {
    draft.blocks = fills_of(failing.world);
  }
  Shrinker shrinker(failing, violation, space, rules);
  // A fault that comes and goes is saved as it was found.
  if (!shrinker.still_fails(draft)) {
    return {std::move(draft), violation};
  }
  const auto shrinkable = rc::shrinkable::shrinkRecur(
      std::move(draft), [&](const Draft& last) { return shrinker.simpler_than(last); });
  auto [smallest, steps] = rc::shrinkable::findLocalMin(
      shrinkable, [&](const Draft& simpler) { return shrinker.still_fails(simpler); });
  return {std::move(smallest), shrinker.violation(), steps};
}

}  // namespace voxstep
