#include "voxstep/run/reports.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

std::int64_t as_count(std::uint64_t count) { return static_cast<std::int64_t>(count); }

std::string failure_text(const FuzzFailure& failure) {
  const std::string origin =
      failure.first_case
          ? fmt::format("{}, first in case {}", counted(as_count(failure.count), "case"),
                        *failure.first_case)
          : "saved before, and still failing";
  return fmt::format("FAILED {}: {}\n", failure.kind, origin) + report_line("broke", failure.what) +
         report_line("size",
                     fmt::format("{} of blocks, {}",
                                 failure.blocks == 1 ? "1 entry"
                                                     : fmt::format("{} entries", failure.blocks),
                                 counted(failure.ticks, "tick"))) +
         report_line("repeat", failure.repeat) + "\n";
}

constexpr std::array from_positions_words{"by default", "if chosen", "no"};

}  // namespace

std::string campaign_text(const CampaignResult& result, const CampaignSettings& settings,
                          double seconds) {
  const Coverage& coverage = result.coverage;
  std::string text;
  for (const FuzzFailure& failure : result.failures) {
    text += failure_text(failure);
  }
  std::vector<std::string> counts;
  std::uint64_t contacts = 0;
  for (const auto& [name, count] : coverage.counts) {
    counts.push_back(fmt::format("{} {}", count, name));
    contacts += name == "landings" || name == "wall_hits" ? count : 0;
  }
  const Shard& shard = settings.shard;
  text += fmt::format("seed {}{}: {} and {} in {:.1f} s\n", settings.seed,
                      shard.parts > 1 ? fmt::format(", shard {}/{}", shard.part, shard.parts) : "",
                      counted(as_count(coverage.cases), "case"),
                      counted(as_count(coverage.ticks), "tick"), seconds);
  text +=
      report_list("held to", json_of(settings.rules.audit.invariants)) + report_list("saw", counts);
  if (result.replayed > 0) {
    text += report_line("replay", counted(as_count(result.replayed), "saved failure"));
  }
  if (contacts == 0 && coverage.cases > 0) {
    text += report_line(
        "warning", "the player never landed or met a wall, so this says little about collision");
  }
  return text +
         report_line("result", result.failures.empty()
                                   ? "no failures"
                                   : counted(std::ssize(result.failures), "kind") + " of failure");
}

std::string campaign_json(const CampaignResult& result, const CampaignSettings& settings) {
  Json failures = Json::array();
  for (const FuzzFailure& failure : result.failures) {
    failures.push_back({{"invariant", name_of(failure.invariant)},
                        {"kind", failure.kind},
                        {"count", failure.count},
                        {"case", failure.first_case ? Json(*failure.first_case) : Json()},
                        {"message", failure.what},
                        {"scenario", failure.scenario.string()},
                        {"repeat", failure.repeat}});
  }
  const Coverage& coverage = result.coverage;

  return document({{"seed", settings.seed},
                   {"cases", coverage.cases},
                   {"ticks", coverage.ticks},
                   {"checksum", hash_text(coverage.checksum)},
                   {"invariants", json_of(settings.rules.audit.invariants)},
                   {"exercised", coverage.counts},
                   {"replayed", result.replayed},
                   {"passed", result.failures.empty()},
                   {"failures", failures}});
}

std::string invariants_text() {
  std::string text = fmt::format("{:<23}{:<13}{}\n", "invariant", "controllers", "meaning");
  for (const InvariantSpec& spec : invariant_specs()) {
    text += fmt::format("{:<23}{:<13}{}\n", name_of(spec.invariant),
                        from_positions_words[static_cast<std::size_t>(spec.from_positions)],
                        spec.meaning);
  }
  return text;
}

std::string invariants_json() {
  Json list = Json::array();
  for (const InvariantSpec& spec : invariant_specs()) {
    list.push_back(
        {{"name", name_of(spec.invariant)},
         {"controllers", from_positions_words[static_cast<std::size_t>(spec.from_positions)]},
         {"meaning", spec.meaning}});
  }
  return document({{"invariants", list}});
}

}  // namespace voxstep
