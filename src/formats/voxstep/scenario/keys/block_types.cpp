#include <charconv>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::detail {
namespace {

Form hardness_form(double& hardness) {
  static constexpr std::string_view unbreakable = "unbreakable";
  const auto read = [&](const Node& node) {
    if (node.is(JsonValue::Kind::text) && same_name(node.name(), unbreakable)) {
      hardness = unbreakable_hardness;
    } else if (node.is(JsonValue::Kind::number) && node.value().number >= 0) {
      hardness = node.number(limits::amount);
    } else {
      node.fail_type(R"(a number from 0 up, or "unbreakable")");
    }
  };
  return {read,
          [] {
            return any_of({number_in(limits::amount), {{"const", unbreakable}}});
          },
          [&] { return hardness == unbreakable_hardness ? Json(unbreakable) : Json(hardness); }};
}

std::uint32_t read_color(const Node& node) {
  const std::string& text = node.value().text();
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

Form color_form(std::uint32_t& color) {
  return {[&](const Node& node) { color = read_color(node); },
          [] {
            return Json{{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$"}};
          },
          [&] { return Json(fmt::format("#{:06x}", color)); }};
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

Form boxes_form(std::vector<Box>& boxes) {
  const auto read = [&](const Node& node) {
    if (node.value().size() > limits::boxes_per_block) {
      node.fail(fmt::format("a block has {} boxes at most", limits::boxes_per_block));
    }
    boxes.clear();
    node.each_item([&](const Node& item) { boxes.push_back(read_box(item)); });
  };
  const auto schema = [] {
    const Json side = number_in({0, 1});
    const Json height = number_in({0, max_box_top});
    Json list = items_of(tuple_of(Json::array({side, height, side, side, height, side}), 6));
    list["maxItems"] = limits::boxes_per_block;
    return list;
  };
  return {read, schema, [&] { return json_list(boxes); }};
}

void type_keys(Keys& keys, BlockType& type) {
  // The last kind is air, which has one member and can have no other.
  constexpr auto kinds = std::span(words_of<BlockKind>).first(words_of<BlockKind>.size() - 1);
  keys.optional("kind", form::choice(type.kind, "kind", kinds),
                "Solids stop bodies and rays, props only rays, and liquids neither.");
  keys.optional("hardness", hardness_form(type.hardness),
                "Breaking takes `break_time` for each unit.");
  if (keys.optional("color", color_form(type.color)) && keys.has("color") && keys.has("colour")) {
    keys.complain(R"(give either "color" or "colour")");
  }
  keys.optional("colour", color_form(type.color).written_if(false));
  keys.optional("climbable", form::flag(type.climbable),
                "Whether a player who touches its cell can climb.");
  keys.optional("friction", form::number(type.friction, limits::friction),
                "Times `ground_friction`, under inertial motion.");
  keys.optional("material", form::choice(type.material, "material"),
                "What the `minecraft` preset takes it for.");
  keys.optional("opacity", form::number(type.opacity, {0, 1}), "In pictures.");
  keys.optional("boxes", boxes_form(type.boxes),
                "Each is [x0, y0, z0, x1, y1, z1], in fractions of the cell.");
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
    Keys::read(definition, [&](Keys& keys) { type_keys(keys, type); });
    types.define(std::move(type));
  });
}

Json write_block_types(const WorldPlan& plan) {
  const BlockTypes built_in;
  Json types = Json::object();
  for (const BlockId block : plan.own_types) {
    BlockType type = plan.settings.types[block];
    types[full_name(type)] =
        form::object(type, built_in.base_for(full_name(type)), type_keys).write();
  }
  return types;
}

}  // namespace

Form block_types_form(WorldPlan& plan) {
  const auto schema = [] {
    BlockType type;
    return map_of(form::object(type, {}, type_keys).schema());
  };
  return {[&](const Node& node) { read_block_types(node, plan.settings.types); }, schema,
          [&] { return write_block_types(plan); }};
}

}  // namespace voxstep::detail
