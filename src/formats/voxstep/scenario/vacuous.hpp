#pragma once

#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// Throws InputError if an expectation would hold whatever the player did. Commands that give a
/// verdict call it. The loader does not, so that such a file still opens for the others.
void refuse_vacuous_expectations(const Scenario& scenario);

}  // namespace voxstep
