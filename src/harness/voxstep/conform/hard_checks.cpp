#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/conform/hard_cases.hpp"

namespace voxstep::conform {
namespace {

/// One fitted case, in one direction and place.
struct Attempt {
  const Testbed* testbed;
  FixedCase fixed;
  int quarter_turns;
  bool is_negative;
};

std::vector<Attempt> attempts_at(const HardCase& hard, const Examination& exam,
                                 std::span<const Figures> figures) {
  std::vector<Attempt> attempts;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    const Testbed& testbed = exam.testbeds[index];
    const bool can_walk = figures[index].walk_speed.value_or(0) > 0 &&
                          testbed.mode() != Mode::fly && testbed.mode() != Mode::hover;
    for (const FixedCase& fixed :
         can_walk ? hard.fit({testbed, figures[index]}) : std::vector<FixedCase>()) {
      for (int way = 0; way < 8; ++way) {
        // Each direction in each place at the first rate, and half of those at the others.
        if (index == 0 || (way + way / 4 + static_cast<int>(index)) % 2 == 0) {
          attempts.push_back({&testbed, fixed, way % 4, way >= 4});
        }
      }
    }
  }
  return attempts;
}

/// What the failures have in common that some of the other attempts lack.
std::string shared_condition(std::span<const Attempt> all, std::span<const Attempt* const> failed) {
  std::vector<std::string> parts;
  const auto note = [&](const auto& trait_of, fmt::format_string<std::string> words) {
    std::set<std::string> failing;
    for (const Attempt* attempt : failed) {
      failing.insert(trait_of(*attempt));
    }
    if (std::ranges::any_of(all,
                            [&](const Attempt& it) { return !failing.contains(trait_of(it)); })) {
      parts.push_back(fmt::format(words, fmt::format("{}", fmt::join(failing, " and "))));
    }
  };
  note([](const Attempt& it) { return std::string(it.is_negative ? "negative" : "positive"); },
       "at {} coordinates");
  note(
      [](const Attempt& it) {
        return std::string(
            std::array{"-Z", "-X", "+Z", "+X"}[static_cast<std::size_t>(it.quarter_turns)]);
      },
      "facing {}");
  note([](const Attempt& it) { return fmt::format("{}", it.testbed->tick_rate()); }, "at {} Hz");
  return parts.empty() ? "" : fmt::format("only {}", fmt::join(parts, ", "));
}

/// It says whether the engine hung.
bool try_hard_case(const HardCase& hard, const Examination& exam, std::span<const Figures> figures,
                   Check& check) {
  const std::vector<Attempt> attempts = attempts_at(hard, exam, figures);
  std::vector<const Attempt*> failed;
  std::optional<FixedResult> shown;
  const auto play = [&](std::size_t index) {
    const Attempt& attempt = attempts[index];
    const Cell origin = attempt.is_negative ? Cell(-48, 16, -32) : Cell(32, 16, 48);
    return std::pair(&attempt,
                     play_fixed(*attempt.testbed, attempt.fixed, attempt.quarter_turns, origin));
  };
  exam.workers.in_order(attempts.size(), play, [&](const auto& played) {
    const FixedResult& result = played.second;
    if (!result.unmet.empty()) {
      failed.push_back(played.first);
      shown = shown && result.errors.empty() ? shown : result;
    }
    return result.errors.empty();
  });
  if (attempts.empty()) {
    check.grade = Grade::not_applicable;
    check.reason = hard.why_none.empty() ? "the player does not walk" : hard.why_none;
  } else if (shown && !shown->errors.empty()) {
    fail_with(*shown, "", "The controller gives no answer in this scene.", exam, check);
  } else if (shown) {
    const bool is_below_zero = std::ranges::all_of(failed, &Attempt::is_negative);
    fail_with(*shown, shared_condition(attempts, failed),
              std::string(is_below_zero ? truncation_cause : hard.cause), exam, check);
  }
  return shown && shown->has_hung;
}

}  // namespace

std::vector<Check> hard_case_checks() {
  std::vector<Check> checks;
  for (const HardCase& hard : hard_cases()) {
    checks.push_back({hard.name, hard.meaning});
  }
  return checks;
}

std::vector<Check> check_hard_cases(const Examination& exam, std::span<const Figures> figures) {
  std::vector<Check> checks = hard_case_checks();
  const std::vector<KnownFailure> known = known_failures_in(exam.settings.folder);
  bool has_hung = false;
  for (std::size_t index = 0; index < checks.size(); ++index) {
    if (has_hung) {
      checks[index].grade = Grade::skipped;
      checks[index].reason = "the controller hung";
      continue;
    }
    exam.listener(checks[index].name);
    has_hung = try_hard_case(hard_cases()[index], exam, figures, checks[index]);
    honour_known_failure(known, exam, checks[index]);
  }
  return checks;
}

}  // namespace voxstep::conform
