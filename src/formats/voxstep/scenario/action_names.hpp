#pragma once

#include <string_view>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/sim/input.hpp"

namespace voxstep {

/// An action by its name or by a key that games bind to it. Throws InputError.
Action read_action(const Node& node);

/// The names, then the keys.
std::vector<std::string_view> action_spellings();

}  // namespace voxstep
