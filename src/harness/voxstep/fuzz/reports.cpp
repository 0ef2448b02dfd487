#include "voxstep/run/reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::int64_t as_count(std::uint64_t count) { return static_cast<std::int64_t>(count); }

std::string heading_of(const FuzzFailure& failure) {
  std::string origin = failure.was_saved_before ? "saved before, and still failing" : "";
  if (failure.first_case) {
    origin += fmt::format("{}{}, first in case {}", origin.empty() ? "" : "; ",
                          counted(as_count(cases_of(failure)), "case"), *failure.first_case);
  }
  const Status status = status_of(failure);
  const char* accepted = status == Status::known ? "KNOWN" : "UNDECIDED";
  return fmt::format("{} {}: {}\n", status == Status::failed ? "FAILED" : accepted,
                     kind_of(failure), origin);
}

std::string size_of(const FuzzFailure& failure) {
  const std::string blocks = failure.blocks ? fmt::format("{} {} of blocks", *failure.blocks,
                                                          failure.blocks == 1 ? "entry" : "entries")
                                            : "the level's blocks";
  return fmt::format("{}, {}{}", blocks, counted(failure.ticks, "tick"),
                     failure.is_shrunk ? "" : "; not shrunk");
}

std::string failure_text(const FuzzFailure& failure, const CampaignSettings& settings) {
  const auto line_if_any = [](std::string_view label, const std::string& text) {
    return text.empty() ? "" : report_line(label, printable(text));
  };
  std::vector<std::string> other_kinds;
  for (const auto& [kind, count] : failure.kinds) {
    if (kind != kind_of(failure) && count > 0) {
      other_kinds.push_back(fmt::format("{} of {}", count, printable(kind)));
    }
  }
  const Approach& approach = failure.approach;
  return heading_of(failure) + line_if_any("known", failure.known_failure) +
         report_line("broke", message_of(failure)) + line_if_any("then", failure.crossing) +
         report_line("before",
                     fmt::format("at {}, with a speed of {}, at {} Hz", rounded(approach.before),
                                 rounded(approach.speed), approach.tick_rate)) +
         line_if_any("when", failure.condition.text) +
         (other_kinds.empty() ? "" : report_list("with", other_kinds)) +
         report_line("size", size_of(failure)) +
         report_line("repeat", repeat_command(failure.scenario, settings.rules.engine->profile())) +
         "\n";
}

std::string verdict_of(const CampaignResult& result) {
  const auto count = [&](Status status) {
    return std::ranges::count_if(
        result.failures, [&](const FuzzFailure& failure) { return status_of(failure) == status; });
  };
  std::vector<std::string> parts;
  if (count(Status::failed) > 0) {
    parts.push_back(counted(count(Status::failed), "cause") + " of failure");
  }
  if (count(Status::undecided) > 0) {
    parts.push_back(fmt::format("{} UNDECIDED", count(Status::undecided)));
  }
  if (count(Status::known) > 0) {
    parts.push_back(counted(count(Status::known), "known failure"));
  }
  if (!result.doubts.empty()) {
    parts.push_back(fmt::format(
        "{}{}", count(Status::failed) > 0 ? "" : "UNDECIDED: ", fmt::join(result.doubts, "; ")));
  }
  if (!result.errors.empty()) {
    parts.emplace_back("stopped by an error");
  }
  return parts.empty() ? "no failures" : fmt::format("{}", fmt::join(parts, "; "));
}

Json failure_json(const FuzzFailure& failure, const CampaignSettings& settings) {
  return {{"invariant", name_of(failure.violation.invariant)},
          {"kind", kind_of(failure)},
          {"status", name_of(status_of(failure))},
          {"count", std::max(cases_of(failure), std::uint64_t{1})},
          {"kinds", failure.kinds},
          {"case", failure.first_case ? Json(*failure.first_case) : Json()},
          {"message", message_of(failure)},
          {"then", text_or_null(failure.crossing)},
          {"before", json_of(failure.approach.before)},
          {"speed", failure.approach.speed},
          {"depth", json_or_null(failure.violation.depth)},
          {"tick_rate", failure.approach.tick_rate},
          {"condition", text_or_null(failure.condition.text)},
          {"known_failure", text_or_null(failure.known_failure)},
          {"shrunk", failure.is_shrunk},
          {"scenario", path_text(failure.scenario)},
          {"repeat", repeat_command(failure.scenario, settings.rules.engine->profile())}};
}

constexpr std::array from_positions_words{"by default", "if chosen", "no", "always"};

}  // namespace

std::string campaign_text(const CampaignResult& result, const CampaignSettings& settings,
                          double seconds) {
  const Coverage& coverage = result.coverage;
  std::string text;
  for (const FuzzFailure& failure : result.failures) {
    text += failure_text(failure, settings);
  }
  std::vector<std::string> counts;
  for (const auto& [name, count] : coverage.counts) {
    counts.push_back(fmt::format("{} {}", count, name));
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
  for (const std::filesystem::path& file : result.no_longer_failing) {
    text += report_line("warning", printable(path_text(file)) +
                                       " is marked as a known failure, and no longer fails");
  }
  return text + not_checked_text(result.not_checked) + report_line("result", verdict_of(result));
}

std::string campaign_json(const CampaignResult& result, const CampaignSettings& settings) {
  Json failures = Json::array();
  for (const FuzzFailure& failure : result.failures) {
    failures.push_back(failure_json(failure, settings));
  }
  const Coverage& coverage = result.coverage;
  return document({{"seed", settings.seed},
                   {"cases", coverage.cases},
                   {"ticks", coverage.ticks},
                   {"checksum", hash_text(coverage.checksum)},
                   {"invariants", json_of(settings.rules.audit.invariants)},
                   {"exercised", coverage.counts},
                   {"replayed", result.replayed},
                   {"passed", !is_bad(status_of(result))},
                   {"status", name_of(status_of(result))},
                   {"undecided", result.doubts},
                   {"not_checked", result.not_checked},
                   {"interrupted", result.was_interrupted},
                   {"failures", failures}});
}

std::string invariants_text() {
  std::string text =
      fmt::format("{:<23}{:<13}{:<12}{}\n", "invariant", "controllers", "--supports", "meaning");
  for (const InvariantSpec& spec : invariant_specs()) {
    text += fmt::format("{:<23}{:<13}{:<12}{}\n", name_of(spec.invariant),
                        from_positions_words[static_cast<std::size_t>(spec.from_positions)],
                        spec.supports, spec.meaning);
  }
  return text;
}

std::string invariants_json() {
  Json list = Json::array();
  for (const InvariantSpec& spec : invariant_specs()) {
    list.push_back(
        {{"name", name_of(spec.invariant)},
         {"controllers", from_positions_words[static_cast<std::size_t>(spec.from_positions)]},
         {"supports", text_or_null(spec.supports)},
         {"meaning", spec.meaning}});
  }
  return document({{"invariants", list}});
}

}  // namespace voxstep
