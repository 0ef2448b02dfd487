#pragma once

#include <string>
#include <vector>

#include "voxstep/json/report.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep {

/// For people, so its wording is free to change.
std::string summary_text(const Scenario& scenario, const RunSummary& summary);
std::string summary_json(const Scenario& scenario, const RunSummary& summary);
/// A line of a report for each.
std::string not_checked_text(const std::vector<std::string>& notes);
/// One line of events.jsonl.
std::string event_json(const Event& event);

Json json_of(const Failure& failure);

}  // namespace voxstep
