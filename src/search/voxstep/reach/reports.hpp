#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxstep/reach/survey.hpp"

namespace voxstep {

/// Why the survey ended, and so what its "no" is worth.
std::string ending_text(const Survey& survey, const Placement& placement);

/// "12 cells in 2 groups: (1, 0, 1) to (3, 0, 3); (7, 2, 7)". Only the largest groups are named.
std::string cells_text(const std::vector<StandingCell>& cells, const Placement& placement);

/// Those of its cells that have this mark.
std::vector<StandingCell> cells_with(const Survey& survey, bool StandingCell::*mark);

/// A survey of the whole level, and perhaps another under a second tuning.
struct ReachReport {
  const WayRequest& request;
  Survey survey;
  std::optional<Survey> compared{};
};

inline bool is_complete(const ReachReport& report) {
  return report.survey.end == SurveyEnd::exhausted && !got_nowhere(report.survey) &&
         (!report.compared || report.compared->end == SurveyEnd::exhausted);
}

/// A label and a text for each.
using Findings = std::vector<std::pair<std::string, std::string>>;

Findings reach_findings(const ReachReport& report);
std::string reach_json(const ReachReport& report);

}  // namespace voxstep
