#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep {

/// From best to worst.
enum class Grade : std::uint8_t { passed, not_applicable, skipped, known, undecided, failed };

constexpr auto enum_names(Grade /*tag*/) {
  return std::to_array<std::string_view>(
      {"passed", "not_applicable", "skipped", "known", "undecided", "failed"});
}

inline bool counts_against(Grade grade) { return grade >= Grade::undecided; }

/// One way in which a check failed, and the scenario that shows it.
struct CheckFailure {
  Grade grade = Grade::failed;
  std::string message{};
  std::string condition{};  ///< When it happens, if anything stands out.
  std::string cause{};
  std::filesystem::path scenario{};
  std::string known_failure{};
  std::vector<Diagnostic> errors{};  ///< Of an engine that gave no answer.
};

struct Check {
  std::string_view name;
  std::string_view meaning;
  Grade grade = Grade::passed;
  std::string reason{};                  ///< Why it neither passed nor failed.
  std::vector<CheckFailure> failures{};  ///< The worst first.
};

struct ReportCard {
  std::string player;  ///< The engine's name, or the preset's.
  std::vector<double> tick_rates;
  std::uint64_t seed = 0;
  std::vector<Check> checks{};
  std::vector<std::string> warnings{};
};

inline bool has_passed(const ReportCard& card) {
  return std::ranges::none_of(card.checks,
                              [](const Check& check) { return counts_against(check.grade); });
}

struct ConformSettings {
  const Engine* engine = &built_in_engine();
  Overrides overrides{};  ///< As for `fuzz`.
  std::uint64_t seed = 1;
  std::filesystem::path folder = "conform-failures";  ///< It is made when a failure is saved.
};

/// Hears the name of each check as it begins.
using ConformListener = std::function<void(std::string_view)>;

/// The card does not depend on the workers. Throws UserError, as for an engine that never answers.
ReportCard run_conform(
    const ConformSettings& settings, Workers& workers,
    const ConformListener& listener = [](std::string_view) {});

// reports.cpp
/// `paint` may colour the word for a grade.
std::string card_text(const ReportCard& card, const EngineProfile& profile,
                      const std::function<std::string(Grade, std::string_view)>& paint = {});
std::string card_json(const ReportCard& card, const EngineProfile& profile);
std::string card_junit(const ReportCard& card, const EngineProfile& profile);

}  // namespace voxstep
