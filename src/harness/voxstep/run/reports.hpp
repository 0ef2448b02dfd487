#pragma once

#include <string>

#include "voxstep/json/report.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep {

/// For people, so its wording is free to change.
std::string summary_text(const Scenario& scenario, const RunSummary& summary);
std::string summary_json(const Scenario& scenario, const RunSummary& summary);
/// One line of events.jsonl.
std::string event_json(const Event& event);

Json json_of(const Failure& failure);

}  // namespace voxstep
