#include <cstddef>
#include <string>

#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep::detail {
namespace {

using Kind = JsonValue::Kind;

Interval read_numbers(const Node& node, bool whole) {
  return whole ? read_interval(node, limits::expected_count, true)
               : read_interval(node, any_number);
}

Wanted::Vector read_vector(const Node& node, bool whole) {
  Wanted::Vector vector;
  std::size_t free_axes = 0;
  for (std::size_t axis = 0; axis < vector.size(); ++axis) {
    const Node item = node.item(axis, vector.size(), "[x, y, z]");
    vector[axis] = item.is(Kind::null) ? any_number : read_numbers(item, whole);
    free_axes += item.is(Kind::null) ? 1U : 0U;
  }
  if (free_axes == vector.size()) {
    node.fail("this allows any value, so it cannot fail");
  }
  return vector;
}

}  // namespace

Interval read_interval(const Node& node, const Interval& allowed, bool whole) {
  const auto read = [&](const Node& number) {
    return whole ? static_cast<double>(number.integer(allowed)) : number.number(allowed);
  };
  if (node.is(Kind::number)) {
    const double value = read(node);
    return {value, value};
  }
  if (!node.is(Kind::object)) {
    node.fail_type(R"(a number, or a range like {"min": 0, "max": 1})");
  }
  Interval interval = any_number;
  node.fields([&](Fields& fields) {
    fields.optional("min", [&](const Node& number) { interval.min = read(number); });
    fields.optional("max", [&](const Node& number) { interval.max = read(number); });
    if (!fields.has("min") && !fields.has("max")) {
      fields.complain(R"(a range needs "min", "max" or both)");
    }
  });
  if (interval.min > interval.max) {
    node.fail("min is greater than max");
  }
  return interval;
}

Wanted read_wanted(const Node& node, const FieldSpec& field, const BlockTypes& types,
                   double tolerance) {
  const bool whole = field.kind == DatumKind::integer || field.kind == DatumKind::cell;
  Wanted wanted{{}, whole ? default_tolerance : tolerance};
  if (node.is(Kind::null)) {
    if (!field.may_be_none) {
      node.fail("this is never null", "leave the key out to allow any value");
    }
    return wanted;
  }
  switch (field.kind) {
    case DatumKind::flag:
      wanted.value = node.flag();
      break;
    case DatumKind::number:
    case DatumKind::integer:
      wanted.value = read_numbers(node, whole);
      break;
    case DatumKind::vector:
    case DatumKind::cell:
      wanted.value = read_vector(node, whole);
      break;
    case DatumKind::word:
      wanted.value = Wanted::Names{std::string(field.words[node.one_of(field.words, "value")])};
      break;
    case DatumKind::block_name:
      wanted.value = Wanted::Names{types[read_block_name(node, types)].name};
      break;
  }
  return wanted;
}

}  // namespace voxstep::detail
