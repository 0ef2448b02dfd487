
#include "voxstep/scenario/values.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep {

BlockId read_block_name(const Node& node, const BlockTypes& types) {
  if (const auto block = types.find(node.name())) {
    return *block;
  }
  std::vector<std::string_view> names;
  for (const BlockType& type : types.all()) {
    names.push_back(type.name);
  }
  node.fail("unknown block " + in_quotes(node.name()), suggest(node.name(), names));
}

void read_extras(const Node& node, Extras& extras) {
  node.each_word([&](const Node& word) { extras.add(word.choice<Extra>("recording")); });
}

void read_invariants(const Node& node, InvariantExpectation& rule) {
  if (node.is(JsonValue::Kind::list) && node.value().items.empty()) {
    node.fail("this list is empty, so it cannot fail");
  }
  node.each_word([&](const Node& word) {
    if (same_name(word.name(), "all")) {
      rule.takes_all = true;
    } else {
      rule.settings.invariants.add(word.choice<Invariant>("invariant"));
    }
  });
}

Box read_region(const Node& node) {
  const auto read = [&](std::size_t index) {
    return node.item(index, 6, "[x0, y0, z0, x1, y1, z1]").number(limits::coordinate);
  };
  const Vec3 a{read(0), read(1), read(2)};
  const Vec3 b{read(3), read(4), read(5)};
  return spanned_by(a, b);
}

}  // namespace voxstep
