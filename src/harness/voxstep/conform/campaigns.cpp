#include <iterator>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/behaviour/probes.hpp"
#include "voxstep/conform/examination.hpp"
#include "voxstep/fuzz/findings.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::conform {
namespace {

enum class Setting : std::uint8_t {
  usual,
  far_out,     ///< Also where rounding tells, which would blur the finer checks.
  lowest_rate  ///< Where moves are longest.
};

/// A short campaign.
struct Round {
  Invariants invariants;
  Aim aim;
  int passes;  ///< How many cases of each of the aim's kinds.
  Setting setting = Setting::usual;
};

constexpr Invariants of_collision{Invariant::finite, Invariant::never_inside,
                                  Invariant::never_through, Invariant::same_twice};
constexpr Invariants of_any_move{Invariant::rise_has_cause, Invariant::ground_has_support,
                                 Invariant::health_in_range, Invariant::same_when_shifted,
                                 Invariant::eye_in_body};

// Placing comes first, since a game that buries the player would fail for that everywhere.
constexpr auto rounds = std::to_array<Round>({
    {{Invariant::place_never_buries}, Aim::placing, 8},
    {of_collision, Aim::collisions, 8},
    {of_collision, Aim::drops, 48, Setting::lowest_rate},
    {of_collision, Aim::anything, 160, Setting::far_out},
    {of_any_move, Aim::collisions, 4},
    {of_any_move, Aim::anything, 48},
    {{Invariant::no_snag}, Aim::slides, 8},
    {{Invariant::ray_agrees}, Aim::views, 24},
    {{Invariant::frustum_keeps_visible}, Aim::views, 8},
    {{Invariant::no_diagonal_gain}, Aim::diagonals, 4},
    {{Invariant::same_when_turned}, Aim::turns, 4},
    {{Invariant::same_at_any_rate}, Aim::tick_rates, 2},
    {{Invariant::sneak_holds_edge}, Aim::edges, 8},
    {{Invariant::fall_damage_fits}, Aim::falls, 4},
    {{Invariant::fall_damage_fits}, Aim::collisions, 1},
    {{Invariant::eye_in_body}, Aim::eyes, 4},
    {{Invariant::no_climb_through_wall}, Aim::ladders, 8},
});

/// The card has the invariants of its rounds, and two that it reports on without one.
std::vector<Invariant> invariants_on_card() {
  Invariants invariants{Invariant::in_bounds, Invariant::answers};
  for (const Round& round : rounds) {
    invariants.add_all(round.invariants);
  }
  return invariants.members();
}

Check check_of(Invariant invariant) { return {name_of(invariant), spec_of(invariant).meaning}; }

bool reports_ground(const Testbed& testbed) {
  const Draft draft = testbed.scene({stone({8, 7, 8}, {8, 7, 8})}, {8.5, 8, 8.5}, {{.ticks = 1}});
  const World world = world_of(draft);
  const Script script = script_of(draft.inputs);
  return testbed.engine()
      .start({world, make_rules(draft.physics, draft.tick_rate), draft.spawn, script})
      .character->reports_ground();
}

/// Why the invariant is not worth a campaign, if that is so.
std::string why_unfit(Invariant invariant, const Examination& exam,
                      std::span<const Figures> figures) {
  const Testbed& testbed = exam.testbeds.front();
  const bool is_own = testbed.has(Ability::parameters);
  const auto jumps_unasked = [](const Figures& it) {
    return it.ledge_without_jump != it.step_height;
  };
  switch (invariant) {
    case Invariant::in_bounds:
      return "it needs a level; see `voxstep fuzz --bounds`";
    case Invariant::answers:
      return is_own ? "voxstep's own player is asked nothing" : "";
    case Invariant::rise_has_cause:
      return !is_own && std::ranges::any_of(figures, jumps_unasked)
                 ? "the player jumps up ledges by itself"
                 : "";
    case Invariant::ground_has_support:
      return reports_ground(testbed) ? "" : R"(its answers have no "on_ground")";
    case Invariant::no_snag:
      return testbed.body().width() == 0 ? "a body with no width does not slide" : "";
    case Invariant::same_at_any_rate:
      return exam.tick_rates.size() == 1 ? "there is only one tick rate" : "";
    case Invariant::sneak_holds_edge:
      return std::ranges::any_of(exam.testbeds, behaviour::guards_edges)
                 ? ""
                 : "sneaking does not stop the player at any edge";
    default:
      return why_uncheckable(invariant, testbed.engine().profile());
  }
}

/// Why no case could put the invariant to the test, if the player lacks its mechanic.
std::string why_untried(Invariant invariant, const Testbed& testbed) {
  switch (invariant) {
    case Invariant::place_never_buries:
      return behaviour::places_blocks(testbed) ? "" : "the player never places a block";
    case Invariant::fall_damage_fits:
      return behaviour::is_hurt_by_falls(testbed) ? "" : "no fall hurts the player";
    case Invariant::no_climb_through_wall:
      return behaviour::climbs_ladders(testbed) ? "" : "the player does not climb ladders";
    default:
      return "";
  }
}

CheckFailure check_failure(const FuzzFailure& failure) {
  const Status status = status_of(failure);
  const Grade excused = status == Status::known ? Grade::known : Grade::undecided;
  return {status == Status::failed ? Grade::failed : excused,
          message_of(failure),
          failure.condition.text,
          likely_cause(failure),
          failure.scenario,
          failure.known_failure,
          failure.errors};
}

class Campaigns {
 public:
  Campaigns(const Examination& exam, std::span<const Figures> figures)
      : exam_(exam),
        space_(space_for(Setting::far_out)),
        folder_{exam.settings.folder,
                exam.settings.seed,
                {.audit = {.invariants = {}, .tick_rates = exam.tick_rates},
                 .engine = exam.settings.engine}} {
    for (const Invariant invariant : invariants_on_card()) {
      if (std::string why = why_unfit(invariant, exam, figures); why.empty()) {
        folder_.rules.audit.invariants.add(invariant);
      } else {
        unfit_[invariant] = std::move(why);
      }
    }
    // A card has many failures to shrink, and is meant to take seconds.
    folder_.rules.shrink_tries = exam.settings.engine->profile().effort.shrink_tries / 5;
  }

  std::vector<Check> run() {
    Replay replay;
    replay_saved_failures(folder_, replay);
    for (const std::filesystem::path& file : replay.no_longer_failing) {
      exam_.warnings.push_back(printable(path_text(file)) +
                               " is marked as a known failure, and no longer fails");
    }
    Findings findings(space_, folder_, std::move(replay.still_failing));
    for (const Round& round : rounds) {
      run_round(round, findings);
    }
    exam_.listener("shrinking");
    const std::vector<std::string> kinds = findings.unshrunk(false);
    const auto shrink_kind = [&](std::size_t index) {
      findings.shrink_kind(kinds[index]);
      return true;
    };
    exam_.workers.in_order(kinds.size(), shrink_kind, [](bool goes_on) { return goes_on; });
    return graded(findings.by_cause());
  }

 private:
  CaseSpace space_for(Setting setting) const {
    EngineProfile profile = exam_.settings.engine->profile();
    // The card is of one tuning.
    profile.abilities.remove(Ability::parameters);
    profile.farthest = setting == Setting::far_out ? profile.farthest : 256;
    Actions allowed = profile.actions;
    if (broken_.has(Invariant::place_never_buries)) {
      allowed.remove(Action::place_block);
    }
    std::vector<double> rates;
    std::ranges::transform(exam_.testbeds, std::back_inserter(rates), &Testbed::tick_rate);
    std::ranges::sort(rates);
    rates.resize(setting == Setting::lowest_rate ? 1 : rates.size());
    Overrides pins = exam_.settings.overrides;
    pins.push_back(fmt::format("tick_rate={}", fmt::join(rates, ",")));
    return {pins, allowed, profile};
  }

  /// A case ends at its first violation, which may hide another. So a round is played again
  /// without the invariants that it broke.
  void run_round(const Round& round, Findings& findings) {
    Invariants wanted = round.invariants.within(folder_.rules.audit.invariants);
    while (!wanted.empty() && !has_hung_) {
      exam_.listener(name_of(wanted.members().front()));
      const Invariants broken = try_cases(round, wanted, findings);
      broken_.add_all(broken);
      wanted = wanted.within(broken).empty() ? Invariants() : wanted.without(broken);
    }
    cut_short_.add_all(has_hung_ ? round.invariants : Invariants());
  }

  Invariants try_cases(const Round& round, const Invariants& wanted, Findings& findings) {
    CaseSpace space = space_for(round.setting);
    space.aim_at({round.aim});
    const CaseSource draw_case =
        case_source(space, exam_.settings.seed + (round.setting == Setting::far_out ? 0 : 1));
    TrialRules rules = folder_.rules;
    rules.audit.invariants = wanted;
    const auto try_case = [&](std::size_t index) {
      FuzzCase tried = draw_case(index);
      Trial trial = run_trial(tried.draft, tried.world, rules, std::nullopt);
      return std::tuple(index, std::move(tried), std::move(trial));
    };
    Invariants broken;
    int crashes = 0;
    const int cases = round.passes * kinds_of(round.aim);
    exam_.workers.in_order(static_cast<std::size_t>(cases), try_case, [&](const auto& result) {
      const auto& [index, tried, trial] = result;
      checked_.add_all(trial.coverage.checked);
      if (trial.violation) {
        findings.add(index, tried, trial);
        broken.add(trial.violation->invariant);
        has_hung_ = is_hang(*trial.violation);
      }
      // Each crash costs a new process.
      crashes += trial.errors.empty() ? 0 : 1;
      return !has_hung_ && crashes < 8;
    });
    cut_short_.add_all(crashes < 8 ? Invariants() : wanted);
    return broken;
  }

  void grade_unbroken(Invariant invariant, Check& check) const {
    if (const auto unfit = unfit_.find(invariant); unfit != unfit_.end()) {
      check.grade = Grade::not_applicable;
      check.reason = unfit->second;
    } else if (cut_short_.has(invariant)) {
      check.grade = Grade::undecided;
      check.reason = has_hung_ ? "the controller hung" : "the controller crashed again and again";
    } else if (!checked_.has(invariant) && invariant != Invariant::answers) {
      const std::string why = why_untried(invariant, exam_.testbeds.front());
      check.grade = why.empty() ? Grade::undecided : Grade::not_applicable;
      check.reason = why.empty() ? "no case put it to the test" : why;
    }
  }

  std::vector<Check> graded(const std::vector<FuzzFailure>& failures) const {
    std::vector<Check> checks;
    for (const Invariant invariant : invariants_on_card()) {
      Check& check = checks.emplace_back(check_of(invariant));
      for (const FuzzFailure& failure : failures) {
        if (failure.violation.invariant == invariant) {
          check.failures.push_back(check_failure(failure));
          check.grade = std::max(check.grade, check.failures.back().grade);
        }
      }
      if (check.failures.empty()) {
        grade_unbroken(invariant, check);
      }
    }
    return checks;
  }

  const Examination& exam_;
  Invariants broken_;
  Invariants checked_;
  Invariants cut_short_;
  bool has_hung_ = false;
  std::map<Invariant, std::string> unfit_;
  CaseSpace space_;
  FailureFolder folder_;
};

}  // namespace

std::vector<Check> invariant_checks() {
  std::vector<Check> checks;
  std::ranges::transform(invariants_on_card(), std::back_inserter(checks), check_of);
  return checks;
}

std::vector<Check> check_invariants(const Examination& exam, std::span<const Figures> figures) {
  return Campaigns(exam, figures).run();
}

}  // namespace voxstep::conform
