#pragma once

#include <optional>

#include "voxstep/audit/subject.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep::audit {

/// Makes one more tick of `input` from this state, here and in a world moved by whole cells, and
/// compares the two moves.
std::optional<Violation> check_shift(const Subject& subject, const World& world, const Rules& rules,
                                     const Player& player, Input input);

}  // namespace voxstep::audit
