#pragma once

#include "voxstep/scenario/expectation.hpp"

namespace voxstep {

/// How far a value is from what is wanted: 0 if it holds, and 1 for a wrong flag or name.
double shortfall(const Datum& actual, const Wanted& wanted);

Datum read_subject(const StateCheck& check, Observation& now);

bool matches(const Event& event, const EventPattern& pattern);

}  // namespace voxstep
