#include "voxstep/reach/reports.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/json/report.hpp"
#include "voxstep/run/left_out.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

struct CellGroup {
  CellRange extent;
  std::size_t size = 0;
};

/// Of cells that touch, with the largest first.
std::vector<CellGroup> groups_of(std::set<Cell, CellOrder> cells) {
  std::vector<CellGroup> groups;
  while (!cells.empty()) {
    CellGroup& group = groups.emplace_back();
    for (std::vector<Cell> waiting{cells.extract(cells.begin()).value()}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      group = {hull(group.extent, {cell, cell}), group.size + 1};
      for_each_cell({cell - 1, cell + 1}, [&](const Cell& neighbour) {
        if (cells.erase(neighbour) > 0) {
          waiting.push_back(neighbour);
        }
      });
    }
  }
  std::ranges::stable_sort(groups, std::greater(), &CellGroup::size);
  return groups;
}

Json cells_json(const std::vector<StandingCell>& cells) {
  Json list = Json::array();
  for (const StandingCell& standing : cells) {
    list.push_back(json_of(standing.cell));
  }
  return list;
}

std::string goal_text(const Survey& survey, const WayRequest& request) {
  return survey.inputs
             ? "can be reached"
             : "no way found; the closest was " + approach_text(survey.closest, request, {});
}

constexpr auto cell_marks = std::to_array<std::pair<const char*, bool StandingCell::*>>(
    {{"traps", &StandingCell::is_trap},
     {"falls", &StandingCell::leads_out},
     {"damage", &StandingCell::costs_health}});

void add_findings(const Survey& survey, const WayRequest& request, const std::string& prefix,
                  Findings& findings) {
  if (request.goal) {
    findings.emplace_back("goal", prefix + goal_text(survey, request));
  }
  for (const auto& [label, mark] : cell_marks) {
    const bool is_known = survey.knows_traps || mark != &StandingCell::is_trap;
    findings.emplace_back(
        label, prefix + (is_known ? cells_text(cells_with(survey, mark), {}) : "undecided"));
  }
  findings.emplace_back("search", prefix + ending_text(survey, {}));
  for (const std::string& note : left_out_notes(survey.left_out, "the search")) {
    findings.emplace_back("note", fmt::format("{}not checked: {}", prefix, note));
  }
}

void add_marked_cells(const Survey& survey, const std::string& suffix, Json& json) {
  for (const auto& [key, mark] : cell_marks) {
    json[key + suffix] = cells_json(cells_with(survey, mark));
  }
}

}  // namespace

std::string ending_text(const Survey& survey, const Placement& placement) {
  const std::string effort = fmt::format("{} over {}", counted(survey.ticks_spent, "tick"),
                                         counted(std::ssize(survey.cells), "cell"));
  if (survey.end == SurveyEnd::out_of_budget) {
    return fmt::format("the search ran out of budget before it ran out of places ({})", effort);
  }
  if (survey.end == SurveyEnd::out_of_room) {
    return fmt::format("the level has more places than a search can hold ({})", effort);
  }
  std::string text =
      fmt::format("the search ran out of new places to stand, at a resolution of {} ({})",
                  rounded(survey.resolution), effort);
  if (survey.bounds) {
    const Box box = spanned_by(placement.written_point(survey.bounds->min),
                               placement.written_point(survey.bounds->max));
    text += fmt::format("; it kept within {} to {}, beyond which there are no blocks",
                        rounded(box.min), rounded(box.max));
  }
  return text;
}

std::string cells_text(const std::vector<StandingCell>& cells, const Placement& placement) {
  if (cells.empty()) {
    return "none";
  }
  std::set<Cell, CellOrder> written;
  for (const StandingCell& standing : cells) {
    written.insert(placement.written_cell(standing.cell));
  }
  const std::vector<CellGroup> groups = groups_of(std::move(written));
  constexpr std::size_t most_named = 3;
  std::vector<std::string> named;
  for (const auto& [extent, size] : std::span(groups).first(std::min(groups.size(), most_named))) {
    named.push_back(rounded(Vec3(extent.min)) +
                    (size > 1 ? " to " + rounded(Vec3(extent.max)) : ""));
  }
  return fmt::format("{}{}: {}{}", counted(std::ssize(cells), "cell"),
                     groups.size() > 1 ? fmt::format(" in {} groups", groups.size()) : "",
                     fmt::join(named, "; "), groups.size() > most_named ? "; ..." : "");
}

std::vector<StandingCell> cells_with(const Survey& survey, bool StandingCell::*mark) {
  std::vector<StandingCell> cells;
  std::ranges::copy_if(survey.cells, std::back_inserter(cells), mark);
  return cells;
}

Findings reach_findings(const ReachReport& report) {
  const auto& [request, survey, compared] = report;
  Findings findings{{"stands", "in " + counted(std::ssize(survey.cells), "cell")}};
  add_findings(survey, request, "", findings);
  if (compared) {
    findings.emplace_back("opens", cells_text(cells_only_in(*compared, survey), {}));
    findings.emplace_back("closes", cells_text(cells_only_in(survey, *compared), {}));
    add_findings(*compared, request, "with the change, ", findings);
  }
  return findings;
}

std::string reach_json(const ReachReport& report) {
  const auto& [request, survey, compared] = report;
  const auto goal_json = [&](const Survey& of) {
    return !report.request.goal ? Json()
                                : Json{{"found", of.inputs.has_value()},
                                       {"distance", json_of(of.closest.distance)},
                                       {"position", json_of(of.closest.point)}};
  };
  Json json{{"complete", is_complete(report)},       {"resolution", survey.resolution},
            {"bounds", json_or_null(survey.bounds)}, {"ticks_searched", survey.ticks_spent},
            {"left_out", json_of(survey.left_out)},  {"goal", goal_json(survey)},
            {"reachable", cells_json(survey.cells)}};
  add_marked_cells(survey, "", json);
  if (compared) {
    json["opened"] = cells_json(cells_only_in(*compared, survey));
    json["closed"] = cells_json(cells_only_in(survey, *compared));
    json["goal_after"] = goal_json(*compared);
    add_marked_cells(*compared, "_after", json);
  }
  return document(json, 1);
}

}  // namespace voxstep
