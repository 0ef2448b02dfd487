#pragma once

#include <string>

#include "voxstep/scenario/expectation.hpp"

// Expectations and events in words, for the messages of failures.

namespace voxstep {

/// "3", "1 to 2", "at least 1".
std::string phrase(const Interval& interval);
/// "at tick 3", "in ticks 3 to 9".
std::string phrase(const TickWindow& window);
/// "y = 1 (within 0.01)".
std::string phrase(const StateCheck& check);
/// "y = 0.5".
std::string phrase(const StateCheck& check, const Datum& actual);
/// The window is left out if it is the whole run.
std::string phrase(const EventPattern& pattern, Ticks last_tick);
/// With the event's own fields, and its position if `pattern` asks about that.
std::string phrase(const Event& event, const EventPattern& pattern);

}  // namespace voxstep
