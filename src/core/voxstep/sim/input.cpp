#include "voxstep/sim/input.hpp"

namespace voxstep {

glm::dvec2 stick_of(const Input& input) {
  return {input.held.balance(Action::right, Action::left) + input.strafe,
          input.held.balance(Action::forward, Action::back) + input.forward};
}

}  // namespace voxstep
