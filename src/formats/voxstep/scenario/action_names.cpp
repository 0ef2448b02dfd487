
#include "voxstep/scenario/action_names.hpp"

#include <array>

#include "voxstep/base/names.hpp"
#include "voxstep/sim/datum.hpp"

namespace voxstep {
namespace {

struct Key {
  std::string_view name;
  Action action;
};

// clang-format off
constexpr auto keys = std::to_array<Key>({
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
  for (const Key& key : keys) {
    if (same_name(key.name, node.name())) {
      return key.action;
    }
  }
  return node.choice<Action>("action");
}

std::vector<std::string_view> action_spellings() {
  std::vector<std::string_view> spellings(words_of<Action>.begin(), words_of<Action>.end());
  for (const Key& key : keys) {
    spellings.push_back(key.name);
  }
  return spellings;
}

}  // namespace voxstep
