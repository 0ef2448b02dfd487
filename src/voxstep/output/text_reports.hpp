#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/harness/run.hpp"

// The same reports as json_reports.hpp, for people. Their wording is free to change.

namespace voxstep {

std::string summary_text(const Scenario& scenario, const RunSummary& summary);
std::string culling_text(Ticks tick, const Camera& camera, std::span<const Cell> kept);
std::string ray_text(const Ray& ray, const std::optional<RayHit>& hit, const BlockTypes& types);
/// The first line of a report on a scenario.
std::string scenario_title(const Scenario& scenario);

/// A line of a report: a label, then its text.
std::string report_line(std::string_view label, std::string_view text);
/// Items with commas between, over as many lines as they need.
std::string report_list(std::string_view label, const std::vector<std::string>& items);

}  // namespace voxstep
