#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/judge/watch.hpp"

namespace voxstep {
namespace {

constexpr double wrong_kind = any_number.max;

double miss(double number, const Interval& interval, double tolerance) {
  if (number >= interval.min - tolerance && number <= interval.max + tolerance) {
    return 0;
  }
  return number < interval.min ? interval.min - number : number - interval.max;
}

double miss(const Vec3& vector, const ExpectedValue::Vector& intervals, double tolerance) {
  return miss(vector.x, intervals[0], tolerance) + miss(vector.y, intervals[1], tolerance) +
         miss(vector.z, intervals[2], tolerance);
}

}  // namespace

double shortfall(const Datum& actual, const ExpectedValue& wanted) {
  const double tolerance = wanted.tolerance;
  return std::visit(
      Overloaded{
          [](std::monostate, std::monostate) { return 0.0; },
          [](bool flag, bool expected) { return flag == expected ? 0.0 : 1.0; },
          [&](double number, const Interval& range) { return miss(number, range, tolerance); },
          [&](std::int64_t count, const Interval& range) {
            return miss(static_cast<double>(count), range, tolerance);
          },
          [&](const Vec3& vector, const ExpectedValue::Vector& ranges) {
            return miss(vector, ranges, tolerance);
          },
          [&](const Cell& cell, const ExpectedValue::Vector& ranges) {
            return miss(Vec3(cell), ranges, tolerance);
          },
          [](std::string_view name, const ExpectedValue::Names& names) {
            return std::ranges::find(names, name) != names.end() ? 0.0 : 1.0;
          },
          [](const auto&, const auto&) { return wrong_kind; },
      },
      actual, wanted.value);
}

Datum read_subject(const StateCheck& check, Observation& now) {
  return std::visit(
      Overloaded{
          [&](const Column* column) { return column->read(now); },
          [&](const BlockIn& in) {
            return Datum(std::string_view(full_name(now.block_in(in.cell))));
          },
          [&](const VerdictOn& on) { return Datum(name_of(now.verdict_on(on.chunk))); },
      },
      check.subject);
}

bool matches(const Event& event, const EventPattern& pattern) {
  return event.type == pattern.type && contains(pattern.window, event.tick) &&
         std::ranges::all_of(pattern.fields, [&](const FieldCheck& field) {
           return shortfall(field_of(event, field.name), field.wanted) == 0;
         });
}

}  // namespace voxstep
