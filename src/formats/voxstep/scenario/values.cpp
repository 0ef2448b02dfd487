#include "voxstep/scenario/values.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/json/forms.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep {
namespace {

struct KeyBinding {
  std::string_view name;
  Action action;
};

// clang-format off
constexpr auto key_bindings = std::to_array<KeyBinding>({
  {"W", Action::forward}, {"KeyW", Action::forward},
  {"A", Action::left},    {"KeyA", Action::left},
  {"S", Action::back},    {"KeyS", Action::back},
  {"D", Action::right},   {"KeyD", Action::right},
  {"H", Action::hover},   {"KeyH", Action::hover},
  {"F", Action::fly},     {"KeyF", Action::fly},
  {"Space", Action::jump},
  {"Shift", Action::sneak}, {"ShiftLeft", Action::sneak},    {"ShiftRight", Action::sneak},
  {"Ctrl", Action::sprint}, {"ControlLeft", Action::sprint}, {"ControlRight", Action::sprint},
  {"Alt", Action::sprint},  {"AltLeft", Action::sprint},     {"AltRight", Action::sprint},
  {"Control", Action::sprint},
});
// clang-format on

}  // namespace

Action read_action(const Node& node) {
  for (const KeyBinding& key : key_bindings) {
    if (same_name(key.name, node.name())) {
      return key.action;
    }
  }
  return node.choice<Action>("action");
}

Actions mirrored_actions(const Actions& held) {
  Actions swapped;
  for (const Action action : held.members()) {
    const Action opposite = action == Action::left ? Action::right : Action::left;
    swapped.add(action == Action::left || action == Action::right ? opposite : action);
  }
  return swapped;
}

Form actions_form(Actions& actions) {
  const auto read = [&](const Node& list) {
    list.each_word([&](const Node& word) { actions.add(read_action(word)); });
  };
  const auto schema = [] {
    Json words = word_in(words_of<Action>);
    for (const KeyBinding& key : key_bindings) {
      words["enum"].push_back(key.name);
    }
    return one_or_more(words);
  };
  return {read, schema, [&] { return json_of(actions); }};
}

Form extras_form(Extras& extras) {
  const auto read = [&](const Node& list) {
    list.each_word([&](const Node& word) { extras.add(word.choice<Extra>("recording")); });
  };
  return {read, [] { return one_or_more(word_in(words_of<Extra>)); }};
}

Form invariants_form(InvariantExpectation& rule) {
  static constexpr std::string_view all = "all";
  const auto read = [&](const Node& list) {
    if (list.is_empty_list()) {
      list.fail("this list is empty, so it cannot fail");
    }
    list.each_word([&](const Node& word) {
      if (same_name(word.name(), all)) {
        rule.takes_all = true;
      } else {
        rule.settings.invariants.add(word.choice<Invariant>("invariant"));
      }
    });
  };
  const auto schema = [] {
    Json words = word_in(words_of<Invariant>);
    words["enum"].push_back(all);
    return one_or_more(words);
  };
  return {read, schema, [&] { return json_of(rule.settings.invariants); }};
}

Form parameter_form(const Parameter& parameter) {
  const Overloaded form_of{
      [&](double* number) { return form::number(*number, parameter.range); },
      [&](bool* flag) { return form::flag(*flag); },
      [&](glm::ivec2* pair) { return form::size(*pair, parameter.range); },
      [&](Cell* triple) { return form::vector(*triple, parameter.range); },
      [&](auto* choice) { return form::choice(*choice, parameter.name); },
  };
  return std::visit(form_of, parameter.field);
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
