#include "voxstep/fuzz/conditions.hpp"

#include <fmt/format.h>

namespace voxstep {
namespace {

constexpr double far_out = 64;  // Cells.

Draft at_tick_rate(Draft draft, double rate) {
  for (Segment& input : draft.inputs) {
    input.ticks = ticks_taken(static_cast<double>(input.ticks) / draft.tick_rate, rate);
  }
  draft.tick_rate = rate;
  return draft;
}

class Varier {
 public:
  Varier(const Example& example, const TrialRules& rules) : example_(example), rules_(rules) {
    rules_.audit.invariants = needed_to_repeat(example.violation.invariant, rules.audit.invariants);
  }

  bool fails(const Draft& draft) const {
    if (is_met(rules_.stop)) {
      throw Stopped();
    }
    const Trial trial = run_trial(with_time_to_spare(draft), world_of(draft), rules_, std::nullopt);
    return trial.violation && trial.violation->invariant == example_.violation.invariant;
  }

  Places try_places() const {
    // None is near a power of two, where rounding changes.
    constexpr std::array distances{11, 23, 45};
    const auto failing_toward = [&](int side) {
      return std::ranges::count_if(distances, [&](int distance) {
        Draft moved = example_.draft;
        move_everything(moved,
                        Cell(side * distance) - moved.world.cell_at(example_.approach.before));
        return fails(moved);
      });
    };
    const auto positive = failing_toward(1);
    const auto negative = failing_toward(-1);
    if (negative == std::ssize(distances)) {
      return positive == 0 ? Places::negative : positive == negative ? Places::any : Places::some;
    }
    const double distance =
        largest_magnitude(example_.approach.before) / example_.draft.world.cell_size();
    return positive + negative == 0 && distance >= far_out ? Places::none : Places::some;
  }

  /// An overlap ends a case, which would hide that the body goes on through.
  std::string try_going_on() const {
    TrialRules rules = rules_;
    rules.audit.invariants = {Invariant::never_through};
    const Draft& draft = example_.draft;
    const std::optional<Violation> violation =
        run_trial(with_time_to_spare(draft), world_of(draft), rules, std::nullopt).violation;
    const bool crosses = violation && violation->invariant == Invariant::never_through &&
                         violation->severity == Severity::full;
    return crosses ? violation->what : "";
  }

  std::string try_inputs() const {
    const auto needs = [&](const auto& take_away) {
      Draft plainer = example_.draft;
      return std::ranges::count_if(plainer.inputs, take_away) > 0 && !fails(plainer);
    };
    const auto needs_key = [&](Action action) {
      return needs([action](Segment& input) {
        const bool was_held = input.held.has(action);
        input.held.remove(action);
        return was_held;
      });
    };
    if (needs([](Segment& input) {
          const glm::dvec2 stick(input.strafe, input.forward);
          input.strafe = glm::sign(stick.x);
          input.forward = glm::sign(stick.y);
          return glm::sign(stick) != stick;
        })) {
      return "with analog input";
    }
    if (example_.violation.invariant != Invariant::sneak_holds_edge && needs_key(Action::sneak)) {
      return "while sneaking";
    }
    return needs_key(Action::sprint) ? "while sprinting" : "";
  }

 private:
  const Example& example_;
  TrialRules rules_;
};

Condition place_condition(Places places, const Spread& spread) {
  if (places == Places::none && spread.nearest >= far_out) {
    return {"far_out", "only far from the origin"};
  }
  if (places == Places::negative && !spread.has_positive) {
    return {"negative", "only at negative coordinates"};
  }
  return places == Places::any ? Condition() : Condition{"some_places", "only at some coordinates"};
}

Condition rate_condition(const Variations& variations, const Spread& spread) {
  std::set<double> failing = variations.failing_rates;
  failing.insert(spread.tick_rates.begin(), spread.tick_rates.end());
  const std::set<double>& passing = variations.passing_rates;
  if (failing.empty() || passing.empty()) {
    return {};
  }
  const bool passes_above = *passing.rbegin() > *failing.rbegin();
  const bool passes_below = *passing.begin() < *failing.begin();
  if (passes_above == passes_below) {
    return {};
  }
  return passes_above
             ? Condition{"low_rates", fmt::format("only at {} Hz and under", *failing.rbegin())}
             : Condition{"high_rates", fmt::format("only at {} Hz and over", *failing.begin())};
}

}  // namespace

void add_to(Spread& spread, const Spread& other) {
  spread.tick_rates.insert(other.tick_rates.begin(), other.tick_rates.end());
  spread.nearest = std::min(spread.nearest, other.nearest);
  spread.has_positive = spread.has_positive || other.has_positive;
}

void add_to(Spread& spread, const Approach& approach, double cell_size) {
  const Vec3 cells = approach.before / cell_size;
  add_to(spread,
         {{approach.tick_rate},
          largest_magnitude(cells),
          glm::all(glm::greaterThan(glm::min(cells, approach.after / cell_size), Vec3(2)))});
}

Draft with_time_to_spare(Draft draft) {
  if (draft.inputs.empty()) {
    return draft;
  }
  const Ticks spare = std::max(script_of(draft.inputs).ticks(), ticks_taken(1, draft.tick_rate));
  Segment& last = draft.inputs.back();
  if (last.turn_yaw == 0) {
    last.ticks += spare;
  } else {
    draft.inputs.push_back({spare, last.held, last.forward, last.strafe});
  }
  return draft;
}

Variations vary(const Example& example, const CaseSpace& space, const TrialRules& rules) {
  const Varier varier(example, rules);
  Variations variations;
  if (!space.is_fixed("placement.origin")) {
    variations.places = varier.try_places();
  }
  for (const double rate : space.tick_rates()) {
    const bool fails =
        rate == example.draft.tick_rate || varier.fails(at_tick_rate(example.draft, rate));
    (fails ? variations.failing_rates : variations.passing_rates).insert(rate);
  }
  variations.needed_input = varier.try_inputs();
  if (example.violation.invariant == Invariant::never_inside) {
    variations.crossing = varier.try_going_on();
  }
  return variations;
}

Condition condition_of(const Variations& variations, const Spread& spread) {
  // A fault that moving it takes away is one of rounding, whatever the rates happen to suggest.
  for (const Condition& condition :
       {place_condition(variations.places, spread), rate_condition(variations, spread)}) {
    if (!condition.text.empty()) {
      return condition;
    }
  }
  return {"", variations.needed_input.empty() ? "" : "only " + variations.needed_input};
}

}  // namespace voxstep
