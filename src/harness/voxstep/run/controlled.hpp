#pragma once

#include <vector>

#include "voxstep/controller/controller.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// A scenario's expectations, and the usual invariants if it names none. Throws InputError if one
/// asks about more than positions can show.
std::vector<Expectation> expectations_for_controller(const Scenario& scenario);

/// Asks the controller for the scenario's run. Throws InputError.
ControllerRun ask_controller(Controller& controller, const Scenario& scenario);

}  // namespace voxstep
