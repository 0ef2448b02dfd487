
#include "voxstep/fuzz/saved_failures.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "voxstep/base/digest.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/suite/discovery.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

std::string run_command(const std::filesystem::path& scenario, const Controller* controller) {
  return "voxstep run " + shell_word(scenario.string()) +
         (controller != nullptr ? controller->options() : "");
}

std::string expectation_json(Invariant invariant, const AuditSettings& audit) {
  std::string entry = fmt::format(R"("invariants": ["{}"])", name_of(invariant));
  if (audit.depth) {
    entry += fmt::format(R"(, "depth": {})", *audit.depth);
  }
  if (invariant == Invariant::in_bounds) {
    const auto& [low, high] = *audit.bounds;
    entry += fmt::format(R"(, "bounds": [{}, {}, {}, {}, {}, {}])", low.x, low.y, low.z, high.x,
                         high.y, high.z);
  }
  return "[{" + entry + "}]";
}

std::optional<FuzzFailure> replay(const std::filesystem::path& path, const Scenario& scenario,
                                  Controller* controller) {
  const RunSummary summary = run_scenario(scenario, controller);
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
                         run_command(path, controller)};
    }
  }
  return std::nullopt;
}

}  // namespace

void save_failure(const Shrunk& shrunk, const CampaignSettings& settings, FuzzFailure& failure) {
  failure.what = fmt::format("at tick {}, {}", shrunk.violation.tick, shrunk.violation.what);
  failure.ticks = script_of(shrunk.draft.inputs).ticks();
  failure.blocks = shrunk.draft.blocks.size();
  const std::string expect = expectation_json(failure.invariant, settings.rules.audit);
  // Named by what it holds, so that no other failure is ever written over.
  const std::uint64_t contents = digest(scenario_text(shrunk.draft, "", "", expect), 0);
  failure.scenario = settings.folder / fmt::format("{}-{:08x}.json", failure.kind, contents >> 32U);
  failure.repeat = run_command(failure.scenario, settings.rules.controller);

  write_text(failure.scenario,
             scenario_text(shrunk.draft, failure.kind,
                           fmt::format("Shrunk from case {} of seed {}: {}.", *failure.first_case,
                                       settings.seed, failure.what),
                           expect));
}

std::vector<FuzzFailure> replay_saved_failures(const std::filesystem::path& folder,
                                               Controller* controller, std::size_t& replayed) {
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
    const bool is_controllers = name.find("-controller-") != std::string::npos;
    if (file.kind == FoundFile::Kind::scenario && is_saved_failure &&
        is_controllers == (controller != nullptr)) {
      ++replayed;
      if (auto failure = replay(file.path, load_scenario(file.path), controller)) {
        failures.push_back(std::move(*failure));
      }
    }
  }
  return failures;
}

}  // namespace voxstep
