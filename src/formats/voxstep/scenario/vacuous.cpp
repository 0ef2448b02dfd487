#include "voxstep/scenario/vacuous.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// Why an expectation cannot fail.
struct Flaw {
  std::string reason;
  std::string help{};
};

std::string range_in_words(const Interval& range) {
  return range.max == any_number.max ? "never negative"
                                     : fmt::format("always from {} to {}", range.min, range.max);
}

bool allows_a_wall_normal(const ExpectedValue::Vector& wanted) {
  constexpr std::array<std::array<double, 3>, 4> normals{
      {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
  return std::ranges::any_of(normals, [&](const auto& normal) {
    return std::ranges::equal(wanted, normal, [](const Interval& range, double part) {
      return range.min <= part && part <= range.max;
    });
  });
}

bool is_given_for(EventType type, std::string_view reason) {
  const auto is = [&](Refusal refusal) { return reason == name_of(refusal); };
  if (type == EventType::break_refused) {
    return is(Refusal::unbreakable) || is(Refusal::protected_cell);
  }
  return type == EventType::edit_refused ? is(Refusal::overlaps_player) : !is(Refusal::unbreakable);
}

/// Why no event can have this value in this field.
std::optional<std::string> why_impossible(EventType type, const FieldCheck& check) {
  const std::vector<FieldSpec>& fields = spec_of(type).fields;
  const auto field = std::ranges::find(fields, check.name, &FieldSpec::name);
  const auto& [value, tolerance] = check.wanted;
  if (const auto* wanted = std::get_if<Interval>(&value);
      wanted != nullptr &&
      (wanted->max + tolerance < field->range.min || wanted->min - tolerance > field->range.max)) {
    return fmt::format("its {} is {}", check.name, range_in_words(field->range));
  }
  if (check.name == "normal" && !allows_a_wall_normal(std::get<ExpectedValue::Vector>(value))) {
    return "its normal is one of [1, 0, 0], [-1, 0, 0], [0, 0, 1] and [0, 0, -1]";
  }
  if (const auto* names = std::get_if<ExpectedValue::Names>(&value)) {
    const bool breaks_air =
        check.name == "block" && type == EventType::break_block && same_name(names->front(), "air");
    if (breaks_air || (check.name == "reason" && !is_given_for(type, names->front()))) {
      return fmt::format("its {} is never {}", check.name, in_quotes(names->front()));
    }
  }
  return std::nullopt;
}

bool names_one_mode_twice(const std::vector<FieldCheck>& fields) {
  std::vector<std::string_view> modes;
  for (const FieldCheck& check : fields) {
    if (const auto* names = std::get_if<ExpectedValue::Names>(&check.wanted.value)) {
      modes.emplace_back(names->front());
    }
  }
  return modes.size() == 2 && same_name(modes[0], modes[1]);
}

std::optional<Flaw> flaw_of(const CountExpectation& rule) {
  const EventPattern& pattern = rule.pattern;
  const std::string no_match = fmt::format("no {} can match", spec_of(pattern.type).name);
  if (rule.count.min > 0) {
    return std::nullopt;
  }
  if (pattern.window.last == 0 && pattern.type != EventType::chunk_enter) {
    return Flaw{no_match + ": tick 0 is the spawn", "the first input is that of tick 1"};
  }
  if (pattern.type == EventType::mode_change && names_one_mode_twice(pattern.fields)) {
    return Flaw{no_match + ": it is from one mode to another"};
  }
  for (const FieldCheck& check : pattern.fields) {
    if (const auto reason = why_impossible(pattern.type, check)) {
      return Flaw{no_match + ": " + *reason};
    }
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_of(const StateExpectation& rule) {
  const auto allows_all = [](const StateCheck& check) {
    const auto* column = std::get_if<const Column*>(&check.subject);
    const auto* wanted = std::get_if<Interval>(&check.wanted.value);
    return column != nullptr && wanted != nullptr && wanted->max == any_number.max &&
           wanted->min - check.wanted.tolerance <= (*column)->field.range.min;
  };
  if (!std::ranges::all_of(rule.checks, allows_all)) {
    return std::nullopt;
  }
  const FieldSpec& field = std::get<const Column*>(rule.checks.front().subject)->field;
  return Flaw{fmt::format("{} is {}", field.name, range_in_words(field.range)),
              "min is included, and widened by the tolerance"};
}

std::optional<Flaw> flaw_of(const TraceExpectation& rule) {
  const auto is_telling = [&](const Column* column) {
    return !is_clock(*column) &&
           rule.trace->has_value(*column, rule.window.first, rule.window.last);
  };
  if (rule.has_chosen_columns || std::ranges::any_of(rule.columns, is_telling)) {
    return std::nullopt;
  }
  const std::vector<std::string>& unknown = rule.trace->ignored();
  return Flaw{
      "the trace has only its time to compare" +
          (unknown.empty() ? ""
                           : printable(fmt::format(", and these columns are not recognised: {}",
                                                   fmt::join(unknown, ", ")))),
      "name its columns as the trajectory does: x, y, z, vx, ..."};
}

std::optional<Flaw> flaw_of(const OrderExpectation& /*rule*/) { return std::nullopt; }
std::optional<Flaw> flaw_of(const LevelExpectation& /*rule*/) { return std::nullopt; }
std::optional<Flaw> flaw_of(const InvariantExpectation& /*rule*/) { return std::nullopt; }

}  // namespace

void refuse_vacuous_expectations(const Scenario& scenario) {
  Diagnostics diagnostics;
  for (const Expectation& expectation : scenario.expectations) {
    if (const auto flaw =
            std::visit([](const auto& rule) { return flaw_of(rule); }, expectation.rule)) {
      diagnostics.add(expectation.place, "this expectation cannot fail: " + flaw->reason,
                      flaw->help);
    }
  }
  for (const Expectation& condition : conditions_of(scenario)) {
    const auto* state = std::get_if<StateExpectation>(&condition.rule);
    if (const auto flaw = state != nullptr ? flaw_of(*state) : std::nullopt) {
      diagnostics.add(condition.place, "this waits for nothing: " + flaw->reason, flaw->help);
    }
  }
  diagnostics.throw_if_any();
}

}  // namespace voxstep
