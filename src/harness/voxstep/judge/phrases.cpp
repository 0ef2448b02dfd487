#include "voxstep/judge/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string phrase(const ExpectedValue& wanted) {
  const std::string slack =
      wanted.tolerance == default_tolerance ? "" : fmt::format(" (within {})", wanted.tolerance);
  return std::visit(Overloaded{
                        [&](const Interval& interval) { return voxstep::phrase(interval) + slack; },
                        [&](const ExpectedValue::Vector& v) {
                          return fmt::format("[{}, {}, {}]{}", voxstep::phrase(v[0]),
                                             voxstep::phrase(v[1]), voxstep::phrase(v[2]), slack);
                        },
                        [](const ExpectedValue::Names& names) {
                          std::vector<std::string> quoted(names.size());
                          std::ranges::transform(names, quoted.begin(), in_quotes);
                          return fmt::format("{}", fmt::join(quoted, " or "));
                        },
                        [](auto none_or_flag) { return describe(none_or_flag); },
                    },
                    wanted.value);
}

std::string subject_of(const StateCheck& check) {
  return std::visit(Overloaded{
                        [](const Column* column) { return std::string(column->field.name); },
                        [](const BlockIn& in) { return "cell " + describe(in.cell); },
                        [](const VerdictOn& on) { return "chunk " + describe(on.chunk); },
                    },
                    check.subject);
}

std::string with_fields(const std::vector<std::string>& fields) {
  return fields.empty() ? "" : fmt::format(" with {}", fmt::join(fields, ", "));
}

}  // namespace

std::string phrase(const Interval& interval) {
  const bool has_min = interval.min != any_number.min;
  const bool has_max = interval.max != any_number.max;
  if (has_min && has_max) {
    return describe(interval.min) +
           (interval.min == interval.max ? "" : " to " + describe(interval.max));
  }
  if (has_min) {
    return "at least " + describe(interval.min);
  }
  return has_max ? "at most " + describe(interval.max) : "any";
}

std::string phrase(const TickWindow& window) {
  return window.first == window.last ? fmt::format("at tick {}", window.first)
                                     : fmt::format("in ticks {} to {}", window.first, window.last);
}

std::string phrase(const StateCheck& check) {
  return subject_of(check) + " = " + phrase(check.wanted);
}

std::string phrase(const StateCheck& check, const Datum& actual) {
  return subject_of(check) + " = " + describe(actual);
}

std::string phrase(const EventPattern& pattern, Ticks last_tick) {
  std::vector<std::string> fields;
  for (const FieldCheck& field : pattern.fields) {
    fields.push_back(fmt::format("{} = {}", field.name, phrase(field.wanted)));
  }
  const bool whole_run = pattern.window.first == 0 && pattern.window.last >= last_tick;
  return fmt::format("{}{}{}", spec_of(pattern.type).name,
                     whole_run ? "" : " " + phrase(pattern.window), with_fields(fields));
}

std::string phrase(const Event& event, const EventPattern& pattern) {
  const EventSpec& spec = spec_of(event.type);
  std::vector<std::string> fields;
  for (const FieldSpec& field : spec.fields) {
    fields.push_back(fmt::format("{} = {}", field.name, describe(field_of(event, field.name))));
  }
  if (std::ranges::count(pattern.fields, "position", &FieldCheck::name) > 0) {
    fields.push_back("position = " + describe(event.position));
  }
  return fmt::format("{} at tick {}{}", spec.name, event.tick, with_fields(fields));
}

}  // namespace voxstep
