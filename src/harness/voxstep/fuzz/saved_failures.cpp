#include <system_error>

#include <fmt/format.h>

#include "voxstep/base/digest.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/suite/discovery.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

std::string run_command(const std::filesystem::path& scenario, const Engine& engine) {
  return "voxstep run " + shell_word(scenario.string()) + engine.profile().options;
}

/// The name of the engine that a saved failure was found in, which its file's name holds.
std::string_view engine_named_in(const std::string& file_name) {
  const auto found = std::ranges::find_if(engine_kinds(), [&](const EngineKind& kind) {
    return file_name.find(fmt::format("-{}-", kind.name)) != std::string::npos;
  });
  return found != engine_kinds().end() ? found->name : "";
}

std::optional<FuzzFailure> replay(const std::filesystem::path& path, const Scenario& scenario,
                                  const Engine& engine) {
  const RunSummary summary = run_scenario(scenario, engine);
  for (const Failure& failure : summary.failures) {
    if (const auto invariant = failure.mismatch.invariant) {
      return FuzzFailure{*invariant,
                         std::string(name_of(*invariant)),
                         1,
                         std::nullopt,
                         failure.mismatch.actual,
                         summary.last.tick,
                         fills_of(scenario.world).size(),
                         path,
                         run_command(path, engine)};
    }
  }
  return std::nullopt;
}

}  // namespace

void save_failure(const ShrinkResult& shrunk, const CampaignSettings& settings,
                  FuzzFailure& failure) {
  failure.what = fmt::format("at tick {}, {}", shrunk.violation.tick, shrunk.violation.what);
  failure.ticks = script_of(shrunk.draft.inputs).ticks();
  failure.blocks = shrunk.draft.blocks.size();
  const AuditSettings& audit = settings.rules.audit;
  const AuditSettings expect{
      {failure.invariant},
      audit.depth,
      failure.invariant == Invariant::in_bounds ? audit.bounds : std::nullopt};
  // Named by what it holds, so that no other failure is ever written over.
  const std::uint64_t contents = digest(scenario_text(shrunk.draft, "", "", expect), 0);
  failure.scenario = settings.folder / fmt::format("{}-{:08x}.json", failure.kind, contents >> 32U);
  failure.repeat = run_command(failure.scenario, *settings.rules.engine);

  write_text(failure.scenario,
             scenario_text(shrunk.draft, failure.kind,
                           fmt::format("Shrunk from case {} of seed {}: {}.", *failure.first_case,
                                       settings.seed, failure.what),
                           expect));
}

std::vector<FuzzFailure> replay_saved_failures(const std::filesystem::path& folder,
                                               const Engine& engine, std::size_t& replayed) {
  std::vector<FuzzFailure> failures;
  std::error_code ignored;
  if (!std::filesystem::is_directory(folder, ignored)) {
    if (std::filesystem::exists(folder, ignored)) {
      throw InputError(Place{}, in_quotes(folder.string()) + " is not a folder");
    }
    return failures;
  }
  for (const FoundFile& file : find_files({folder.string()})) {
    const std::string name = file.path.filename().string();
    const bool is_saved_failure = std::ranges::any_of(
        words_of<Invariant>,
        [&](std::string_view invariant) { return name.starts_with(std::string(invariant) + "-"); });
    if (file.kind == FoundFile::Kind::scenario && is_saved_failure &&
        engine_named_in(name) == engine.profile().name) {
      ++replayed;
      if (auto failure = replay(file.path, load_scenario(file.path), engine)) {
        failures.push_back(std::move(*failure));
      }
    }
  }
  return failures;
}

}  // namespace voxstep
