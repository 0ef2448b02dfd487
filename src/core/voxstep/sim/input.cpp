#include "voxstep/sim/input.hpp"

namespace voxstep {

glm::dvec2 stick_of(const Input& input) {
  static_assert(Actions{Action::forward, Action::back, Action::left, Action::right}.bits() == 15);
  static constexpr auto by_keys = [] {
    std::array<glm::dvec2, 16> sticks{};
    for (unsigned bits = 0; bits < sticks.size(); ++bits) {
      const Actions keys = Actions::from_bits(bits);
      sticks[bits] = {keys.balance(Action::right, Action::left),
                      keys.balance(Action::forward, Action::back)};
    }
    return sticks;
  }();
  return by_keys[input.held.bits() % by_keys.size()] + glm::dvec2(input.strafe, input.forward);
}

}  // namespace voxstep
