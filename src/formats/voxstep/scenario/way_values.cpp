#include "voxstep/scenario/way_values.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/json/schema.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/text/wildcard.hpp"

namespace voxstep {
namespace {

Json goal_schema() {
  const Json coordinate = number_in(limits::coordinate);
  return any_of({tuple_of(coordinate, 3), tuple_of(coordinate, 6)});
}

/// One word of an `allow` list.
struct Permission {
  Actions actions{};  ///< None stands for turning.
  bool is_change = false;
  bool removes = false;
};

Permission read_permission(std::string_view word, const Node& node) {
  const std::size_t prefix =
      word.starts_with("no-") ? 3 : std::min(word.find_first_not_of("+-"), word.size());
  Permission permission{.is_change = prefix > 0, .removes = prefix > 0 && word.front() != '+'};
  const std::string name(word.substr(prefix));
  if (same_name(name, "move")) {
    permission.actions = {Action::forward, Action::back, Action::left, Action::right};
  } else if (!same_name(name, "turn")) {
    const JsonValue bare = json_text(name, node.value().place);
    permission.actions = {read_action(node.in_other_file(bare))};
  }
  return permission;
}

}  // namespace

Goal read_goal(const Node& node) {
  if (node.is(JsonValue::Kind::list) && node.value().size() > 3) {
    return {read_region(node), 0};
  }
  const Vec3 point = node.vector(limits::coordinate);
  return {{point, point}, 0.5};
}

Form goal_form(std::optional<Goal>& goal) {
  return {[&](const Node& node) { goal = read_goal(node); }, goal_schema};
}

Form goals_form(std::vector<Goal>& goals) {
  const auto read = [&](const Node& list) {
    const auto add = [&](const Node& node) { goals.push_back(read_goal(node)); };
    const bool is_one = list.is(JsonValue::Kind::list) && !list.is_empty_list() &&
                        list.value().item(0).kind == JsonValue::Kind::number;
    is_one ? add(list) : list.each_item(add);
  };
  return {read, [] { return one_or_more(goal_schema()); }};
}

Form allowed_form(Allowed& allowed) {
  const auto read = [&](const Node& list) {
    std::vector<Permission> permissions;
    list.each_word([&](const Node& node) {
      for (const std::string_view word : split_at(node.name(), ",")) {
        permissions.push_back(read_permission(word, node));
      }
    });
    if (list.is_empty_list()) {
      list.fail("this names no action");
    }
    // Turning stays allowed unless `no-turn` is given, since a list of keys leaves the mouse on.
    if (!std::ranges::all_of(permissions, &Permission::is_change)) {
      allowed.actions = {};
    }
    for (const auto& [actions, is_change, removes] : permissions) {
      if (actions.empty()) {
        allowed.turning = !removes;
      } else if (removes) {
        allowed.actions = allowed.actions.without(actions);
      } else {
        allowed.actions.add_all(actions);
      }
    }
  };
  return {read, [] { return one_or_more(typed("string")); }};
}

Form hazards_form(std::vector<BlockId>& hazards, BlockTypes& types) {
  const auto add = [&](const Node& node) {
    const std::string pattern = lower_case(node.name());
    const std::size_t before = hazards.size();
    for (std::size_t block = air_block + 1; block < types.all().size(); ++block) {
      const std::string name = lower_case(types.all()[block].name);
      if (std::ranges::any_of(
              std::array{pattern, pattern + "[*", "*:" + pattern, "*:" + pattern + "[*"},
              [&](const std::string& form) { return matches_wildcards(form, name); })) {
        hazards.push_back(static_cast<BlockId>(block));
      }
    }
    if (hazards.size() == before) {
      std::ranges::copy(read_matching_blocks(node, types), std::back_inserter(hazards));
    }
    if (hazards.back() == air_block) {
      node.fail("air cannot be a hazard");
    }
  };
  return {[add](const Node& list) { list.each_word(add); },
          [] { return one_or_more(block_name_schema()); }};
}

}  // namespace voxstep
