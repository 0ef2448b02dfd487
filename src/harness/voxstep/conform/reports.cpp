#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/conform/report_card.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/suite/junit.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string failure_lines(const CheckFailure& failure, const EngineProfile& profile) {
  std::string text;
  for (const auto& [label, words] : {std::pair("known", failure.known_failure),
                                     {"broke", failure.message},
                                     {"when", failure.condition},
                                     {"likely", failure.cause}}) {
    text += words.empty() ? "" : report_line(label, printable(words));
  }
  return text + report_line("repeat", repeat_command(failure.scenario, profile));
}

std::string card_totals(const ReportCard& card) {
  std::vector<std::string> parts;
  for (const auto& [grade, words] : {std::pair(Grade::passed, "passed"),
                                     {Grade::failed, "failed"},
                                     {Grade::undecided, "undecided"},
                                     {Grade::known, "known"},
                                     {Grade::skipped, "skipped"},
                                     {Grade::not_applicable, "not applicable"}}) {
    if (const auto count = std::ranges::count(card.checks, grade, &Check::grade); count > 0) {
      parts.push_back(fmt::format("{} {}", count, words));
    }
  }
  return fmt::format("{} at {} Hz: {}\n", card.player, fmt::join(card.tick_rates, ", "),
                     fmt::join(parts, ", "));
}

Json check_failure_json(const CheckFailure& failure, const EngineProfile& profile) {
  return {{"status", name_of(failure.grade)},
          {"message", failure.message},
          {"condition", text_or_null(failure.condition)},
          {"cause", failure.cause},
          {"known_failure", text_or_null(failure.known_failure)},
          {"scenario", path_text(failure.scenario)},
          {"repeat", repeat_command(failure.scenario, profile)}};
}

}  // namespace

std::string card_text(const ReportCard& card, const EngineProfile& profile,
                      const std::function<std::string(Grade, std::string_view)>& paint) {
  constexpr std::array<std::string_view, 6> words{"ok   ", "n/a  ", "skip ",
                                                  "known", "UNDEC", "FAIL "};
  std::string rows;
  std::string details;
  for (const Check& check : card.checks) {
    const std::string_view word = words[static_cast<std::size_t>(check.grade)];
    const std::string grade = paint ? paint(check.grade, word) : std::string(word);
    rows += check.reason.empty() ? fmt::format("{} {}\n", grade, check.name)
                                 : fmt::format("{} {:<23}{}\n", grade, check.name, check.reason);
    for (const CheckFailure& failure : check.failures) {
      details +=
          fmt::format("\n{}: {}\n{}", check.name, check.meaning, failure_lines(failure, profile));
    }
  }
  for (const std::string& warning : card.warnings) {
    details += "\nwarning: " + warning + "\n";
  }
  return rows + details + "\n" + card_totals(card);
}

std::string card_json(const ReportCard& card, const EngineProfile& profile) {
  Json checks = Json::array();
  for (const Check& check : card.checks) {
    Json json{{"name", check.name}, {"status", name_of(check.grade)}, {"meaning", check.meaning}};
    if (!check.reason.empty()) {
      json["reason"] = check.reason;
    }
    // The worst failure is also given beside the name, where a script finds it soonest.
    for (const CheckFailure& failure : check.failures) {
      const Json item = check_failure_json(failure, profile);
      if (&failure == check.failures.data()) {
        json.update(item);
      }
      json["failures"].push_back(item);
    }
    checks.push_back(std::move(json));
  }
  return document({{"player", card.player},
                   {"tick_rates", card.tick_rates},
                   {"seed", card.seed},
                   {"passed", has_passed(card)},
                   {"warnings", card.warnings},
                   {"checks", checks}});
}

std::string card_junit(const ReportCard& card, const EngineProfile& profile) {
  std::vector<JunitCase> cases;
  for (const Check& check : card.checks) {
    JunitCase& test =
        cases.emplace_back(JunitCase{"conform." + card.player, std::string(check.name)});
    if (check.grade == Grade::passed) {
      continue;
    }
    const std::string why = check.failures.empty() ? check.reason : check.failures.front().message;
    test.outcome = {
        counts_against(check.grade) ? "failure" : "skipped",
        check.grade == Grade::failed ? why : fmt::format("{}: {}", name_of(check.grade), why)};
    for (const CheckFailure& failure : check.failures) {
      test.outcome->details += failure_lines(failure, profile);
    }
    test.file = check.failures.empty() ? "" : path_text(check.failures.front().scenario);
  }
  return junit_xml(cases, false);
}

}  // namespace voxstep
