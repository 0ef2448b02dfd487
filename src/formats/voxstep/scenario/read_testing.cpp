
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/node.hpp"
#include "voxstep/json/print.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/matrix.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/scenario/scenario.hpp"

// The keys that only `voxstep test` acts on, and the placement that a matrix varies.

namespace voxstep::detail {
namespace {

std::vector<JsonValue> read_axis_values(const Node& list) {
  if (!list.is(JsonValue::Kind::list) || list.value().items.empty()) {
    list.fail_type("a list of the values to try");
  }
  std::set<std::string> seen;
  list.each_item([&](const Node& item) {
    if (!seen.insert(argument_text(item.value())).second) {
      item.fail("this value is listed twice");
    }
  });
  return list.value().items;
}

}  // namespace

Matrix read_matrix(const Node& node) {
  Matrix matrix;
  node.each_member([&](const std::string& key, const Node& list) {
    if (!same_name(key, "comment")) {
      matrix.add(key, list.value().place, read_axis_values(list));
    }
  });
  if (matrix.size() > limits::variants) {
    node.fail(fmt::format("{} variants are over the limit of {}", matrix.size(), limits::variants));
  }
  return matrix;
}

GoldenSettings read_golden_settings(const Node& node) {
  GoldenSettings golden{.use = GoldenSettings::Use::required};
  if (node.is(JsonValue::Kind::flag)) {
    golden.use = node.flag() ? golden.use : GoldenSettings::Use::none;
    return golden;
  }
  if (!node.is(JsonValue::Kind::object)) {
    node.fail_type("true, false or an object in { }");
  }
  node.fields([&](Fields& fields) {
    fields.number("tolerance", limits::amount, golden.tolerance);
    fields.optional("every", [&](const Node& every) {
      golden.every = every.integer({1, limits::ticks.max});
    });
  });
  return golden;
}

Placement read_placement(const Node& node, double cell_size) {
  int turns = 0;
  bool mirror = false;
  Cell origin(0);
  node.fields([&](Fields& fields) {
    fields.optional("turns", [&](const Node& count) {
      turns = static_cast<int>(count.integer({0, 3}));
    });
    fields.optional("mirror", [&](const Node& flag) { mirror = flag.flag(); });
    fields.optional("origin",
                    [&](const Node& cell) { origin = cell.integer_vector(limits::cell); });
  });
  return {turns, mirror, origin, cell_size};
}

}  // namespace voxstep::detail
