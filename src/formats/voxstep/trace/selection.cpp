#include "voxstep/trace/selection.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/suggest.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {
namespace {

const Column& column_called(const Node& node, std::string_view name) {
  const Column* column = column_headed(name);
  if (column == nullptr || parts_of(*column).empty()) {
    std::vector<std::string_view> names;
    for (const Column& known : columns()) {
      if (!parts_of(known).empty()) {
        names.push_back(known.field.name);
      }
    }
    node.fail("unknown column " + in_quotes(name), suggest(name, names));
  }
  return *column;
}

}  // namespace

std::vector<const Column*> read_columns(const Node& node) {
  std::vector<const Column*> chosen;
  node.each_word([&](const Node& word) {
    for (const Column* part : parts_of(column_called(word, word.name()))) {
      if (std::ranges::count(chosen, part) == 0) {
        chosen.push_back(part);
      }
    }
  });
  if (node.is_empty_list()) {
    node.fail("this list is empty");
  }
  return chosen;
}

Tolerances read_tolerances(const Node& node, Tolerances tolerances, double least) {
  const auto amount = [&](const Node& number) { return std::max(least, number.number({0, 1e9})); };
  if (!node.is(JsonValue::Kind::object)) {
    tolerances.set_usual(amount(node));
    return tolerances;
  }
  node.each_member([&](const std::string& key, const Node& number) {
    if (same_name(key, "default")) {
      tolerances.set_usual(amount(number));
      return;
    }
    const Column& column = column_called(number, key);
    if (parts_of(column).front()->field.kind != DatumKind::number) {
      number.fail("flags, names and whole numbers are always exact",
                  "leave the column out of the comparison instead");
    }
    tolerances.set(column, amount(number));
  });
  return tolerances;
}

}  // namespace voxstep
