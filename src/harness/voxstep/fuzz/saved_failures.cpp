#include <system_error>

#include <fmt/format.h>

#include "voxstep/base/digest.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/fuzz/failure.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/suite/discovery.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

/// Around the move that failed. An engine that is retuned and no longer comes there is not mended.
std::optional<Box> place_of(const FuzzFailure& failure, const Draft& draft) {
  constexpr Invariants about_a_place{Invariant::never_inside, Invariant::never_through};
  if (!about_a_place.has(failure.violation.invariant) || draft.world_json) {
    return std::nullopt;
  }
  const double cell = draft.world.cell_size();
  const Vec3& before = failure.approach.before;
  const Box move =
      spanned_by(before, glm::clamp(failure.approach.after, before - 4 * cell, before + 4 * cell));
  const auto in_quarters = [&](const Vec3& point) {
    return glm::round(point * 4.0 / cell) * cell / 4.0;
  };
  return Box{in_quarters(move.min - cell / 4), in_quarters(move.max + cell / 4)};
}

AuditSettings expectation_of(const FuzzFailure& failure, const Draft& draft,
                             const TrialRules& rules) {
  const Invariant invariant = failure.violation.invariant;
  AuditSettings expect{needed_to_repeat(invariant, rules.audit.invariants), rules.audit.depth,
                       invariant == Invariant::in_bounds ? rules.audit.bounds : std::nullopt};
  constexpr Invariants across_rates{Invariant::same_at_any_rate, Invariant::sneak_holds_edge,
                                    Invariant::fall_damage_fits};
  if (!expect.invariants.within(across_rates).empty()) {
    expect.tick_rates = rules.audit.tick_rates;
  }
  if (const EngineProfile& profile = rules.engine->profile();
      !profile.abilities.has(Ability::parameters)) {
    expect.reaches = place_of(failure, draft);
    // So that it fails without --precision too.
    expect.depth =
        expect.depth || profile.precision == Precision::float32 ? expect.depth : profile.depth;
  }
  return expect;
}

bool starts_with_invariant(const std::string& name) {
  return std::ranges::any_of(words_of<Invariant>, [&](std::string_view invariant) {
    return name.starts_with(std::string(invariant) + "-");
  });
}

/// `conform` saves its fixed cases in the same folder, and judges those itself unless they crash.
bool is_fixed_case(const Scenario& scenario) {
  return !scenario.found.kinds.empty() && !expects_invariants(scenario.expectations) &&
         std::ranges::none_of(scenario.found.kinds, starts_with_invariant);
}

/// The user may have renamed it.
bool is_saved_failure(const std::filesystem::path& path) {
  bool is_marked = starts_with_invariant(path_text(path.filename()));
  std::error_code ignored;
  if (!is_marked && std::filesystem::is_regular_file(path, ignored)) {
    Diagnostics().attempt([&] {
      Sources sources;
      const JsonValue file = parse_json(sources.add_file(path));
      is_marked =
          find_member(file, "known_failure") != nullptr || find_member(file, "found") != nullptr;
    });
  }
  return is_marked;
}

/// The name of the engine that a saved failure was found in, which its file's name holds too.
std::string_view engine_of(const Scenario& scenario, const std::filesystem::path& path) {
  const auto found = std::ranges::find_if(engine_kinds(), [&](const EngineKind& kind) {
    return path_text(path.filename()).find(fmt::format("-{}-", kind.name)) != std::string::npos;
  });
  return scenario.needs.empty() && found != engine_kinds().end() ? found->name : scenario.needs;
}

/// A failure may have been saved under a longer `--supports` than today's.
std::string why_unreplayable(const Scenario& scenario, const EngineProfile& profile) {
  for (const Expectation& expectation : scenario.expectations) {
    const auto* rule = std::get_if<InvariantExpectation>(&expectation.rule);
    if (const auto unfit = rule != nullptr ? first_uncheckable(rule->settings.invariants, profile)
                                           : std::nullopt) {
      return why_uncheckable(*unfit, profile);
    }
  }
  return "";
}

std::optional<FuzzFailure> replay_one(const std::filesystem::path& path, const Scenario& scenario,
                                      TrialRules rules) {
  const EngineProfile& profile = rules.engine->profile();
  for (const Expectation& expectation : expectations_for(scenario, profile)) {
    const auto* rule = std::get_if<InvariantExpectation>(&expectation.rule);
    if (rule == nullptr) {
      continue;
    }
    rules.audit = settings_for(*rule, profile);
    const Trial trial =
        run_trial(setup_of(settled(scenario, *rules.engine)), scenario.camera, rules, std::nullopt);
    if (!trial.violation) {
      continue;
    }
    FuzzFailure failure{.mover = mover_of(profile, scenario.physics),
                        .violation = *trial.violation,
                        .approach = trial.approach,
                        .errors = trial.errors,
                        .ticks = trial.violation->tick,
                        .blocks = fills_of(scenario.world).size(),
                        .scenario = path,
                        .is_shrunk = scenario.found.is_shrunk,
                        .was_saved_before = true};
    failure.kinds[kind_of(failure)] = 0;
    // It is known only for what it was saved for, and so not for a new crash or a deeper overlap.
    const std::vector<std::string>& kinds = scenario.found.kinds;
    const bool is_its_own = kinds.empty() ? rules.audit.invariants.has(trial.violation->invariant)
                                          : std::ranges::count(kinds, kind_of(failure)) > 0;
    if (is_its_own && failure.violation.severity != Severity::undecided) {
      failure.condition = {scenario.found.cause, scenario.found.condition};
      failure.known_failure = scenario.known_failure;
      for (const std::string& kind : kinds) {
        failure.kinds[kind] = 0;
      }
    }
    return failure;
  }
  return std::nullopt;
}

}  // namespace

std::filesystem::path save_failure(const FuzzFailure& failure, const Draft& draft,
                                   const FailureFolder& folder) {
  const AuditSettings expect = expectation_of(failure, draft, folder.rules);
  DraftNotes notes{
      kind_of(failure),
      fmt::format("{} case {} of seed {}: {}.", failure.is_shrunk ? "Shrunk from" : "From",
                  *failure.first_case, folder.seed, message_of(failure)),
      folder.rules.engine->profile().name,
      {{}, failure.condition.cause, failure.condition.text, failure.is_shrunk}};
  for (const auto& [kind, count] : failure.kinds) {
    notes.found.kinds.push_back(kind);
  }
  if (!failure.kinds.contains(notes.name)) {
    notes.found.kinds.push_back(notes.name);
  }
  // Named by what it holds, so that no other failure is ever written over.
  const std::uint64_t contents = digest(scenario_text(draft, {}, expect), 0);
  std::filesystem::path path =
      folder.path / fmt::format("{}-{:08x}.json", notes.name, contents >> 32U);
  write_text(path, scenario_text(draft, notes, expect));
  return path;
}

void replay_saved_failures(const FailureFolder& folder, Replay& replay) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(folder.path, ignored)) {
    if (std::filesystem::exists(folder.path, ignored)) {
      throw InputError(Place{}, in_quotes(path_text(folder.path)) + " is not a folder");
    }
    return;
  }
  std::int64_t of_others = 0;
  for (const FoundFile& file : find_files({folder.path})) {
    if (file.kind != FoundFile::Kind::scenario || !is_saved_failure(file.path)) {
      continue;
    }
    const Scenario scenario = load_scenario(file.path);
    if (!same_name(engine_of(scenario, file.path), folder.rules.engine->profile().name)) {
      ++of_others;
      continue;
    }
    if (const std::string why = why_unreplayable(scenario, folder.rules.engine->profile());
        !why.empty()) {
      replay.not_checked.push_back(fmt::format("{} ({})", printable(path_text(file.path)), why));
      continue;
    }
    if (auto failure = replay_one(file.path, scenario, folder.rules)) {
      if (!is_fixed_case(scenario) || !failure->errors.empty()) {
        replay.still_failing.push_back(std::move(*failure));
      }
    } else if (!scenario.known_failure.empty() && expects_invariants(scenario.expectations)) {
      replay.no_longer_failing.push_back(file.path);
    }
    ++replay.replayed;
  }
  if (of_others > 0) {
    replay.not_checked.push_back(counted(of_others, "saved failure") +
                                 " of another kind of player");
  }
}

}  // namespace voxstep
