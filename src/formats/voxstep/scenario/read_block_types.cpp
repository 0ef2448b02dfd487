#include <charconv>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep::detail {
namespace {

double read_hardness(const Node& node) {
  if (node.is(JsonValue::Kind::text) && same_name(node.name(), "unbreakable")) {
    return unbreakable_hardness;
  }
  if (!node.is(JsonValue::Kind::number) || node.value().number < 0) {
    node.fail_type(R"(a number from 0 up, or "unbreakable")");
  }
  return node.number(limits::amount);
}

std::uint32_t read_color(const Node& node) {
  const std::string& text = node.value().text;
  if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7) ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    node.fail_type(R"(a colour like "#8a6240")");
  }
  const std::string digits =
      text.size() == 7 ? text.substr(1)
                       : std::string{text[1], text[1], text[2], text[2], text[3], text[3]};
  std::uint32_t color = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), color, 16);
  return color;
}

Box read_box(const Node& node) {
  const auto corner = [&](std::size_t first) {
    const auto read = [&](std::size_t axis, double most) {
      return node.item(first + axis, 6, "[x0, y0, z0, x1, y1, z1]").number({0, most});
    };
    return Vec3{read(0, 1), read(1, max_box_top), read(2, 1)};
  };
  const Vec3 a = corner(0);
  const Vec3 b = corner(3);
  if (glm::any(glm::equal(a, b))) {
    node.fail("this box has no thickness", "give its two corners different values on every axis");
  }
  return spanned_by(a, b);
}

void read_type(Fields& fields, BlockType& type) {
  fields.optional("kind", [&](const Node& node) {
    type.kind = static_cast<BlockKind>(node.one_of(definable_kinds, "kind"));
  });
  fields.optional("hardness", [&](const Node& node) { type.hardness = read_hardness(node); });
  const auto color = [&](const Node& node) { type.color = read_color(node); };
  if (fields.optional("color", color) && fields.has("colour")) {
    fields.complain(R"(give either "color" or "colour")");
  }
  fields.optional("colour", color);
  fields.optional("climbable", [&](const Node& node) { type.climbable = node.flag(); });
  fields.number("friction", limits::friction, type.friction);
  fields.optional("opacity", [&](const Node& node) { type.opacity = node.number({0, 1}); });
  fields.optional("boxes", [&](const Node& node) {
    if (node.value().items.size() > limits::boxes_per_block) {
      node.fail(fmt::format("a block has {} boxes at most", limits::boxes_per_block));
    }
    type.boxes.clear();
    node.each_item([&](const Node& item) { type.boxes.push_back(read_box(item)); });
  });
}

}  // namespace

void check_room_for_type(const Node& node, const BlockTypes& types) {
  if (types.all().size() == BlockTypes::capacity) {
    node.fail(fmt::format("block types are over the limit of {}", BlockTypes::capacity));
  }
}

void read_block_types(const Node& node, BlockTypes& types) {
  std::set<BlockId> defined;
  node.each_member([&](const std::string& key, const Node& definition) {
    const std::string name(trimmed(key));
    const auto known = types.find(name);
    if (name.empty() || known == air_block) {
      definition.fail("a block type needs a name, and air cannot be changed");
    }
    if (!known) {
      check_room_for_type(definition, types);
    }
    BlockType type = types.base_for(name);
    // Defined before it is read, so that a mistake in it does not make every use an error too.
    if (!defined.insert(types.define(type)).second) {
      definition.fail("this block type is defined twice", "names ignore letter case");
    }
    definition.fields([&](Fields& fields) { read_type(fields, type); });
    types.define(std::move(type));
  });
}

}  // namespace voxstep::detail
