#pragma once

#include "voxstep/json/keys.hpp"
#include "voxstep/scenario/block_names.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/shot.hpp"
#include "voxstep/sim/parameters.hpp"

// Values that both files and the command line give. Reading one throws InputError.

namespace voxstep {

/// An action by its name, or by a key that games bind to it.
Action read_action(const Node& node);

/// With left and right swapped.
Actions mirrored_actions(const Actions& held);

/// These three add what a list names.
Form actions_form(Actions& actions);
Form extras_form(Extras& extras);
Form invariants_form(InvariantExpectation& rule);

Form parameter_form(const Parameter& parameter);

/// `[x0, y0, z0, x1, y1, z1]`: two opposite corners, in world units.
Box read_region(const Node& node);

/// The keys of a snapshot that say how it is taken.
void shot_keys(Keys& keys, Shot& shot);

}  // namespace voxstep
