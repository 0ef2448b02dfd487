#include "voxstep/run/reports.hpp"

#include <fmt/format.h>

#include "voxstep/json/report.hpp"
#include "voxstep/run/left_out.hpp"
#include "voxstep/solve/solve.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

std::string window_text(const JumpWindow& jump) {
  return counted(jump.window, "tick") + (jump.is_unbounded ? " or more" : "");
}

auto tightest_of(const std::vector<JumpWindow>& jumps) {
  return std::ranges::min_element(jumps, {}, &JumpWindow::window);
}

Json jump_json(const JumpWindow& jump) {
  return {{"tick", jump.tick},
          {"from", json_of(jump.from)},
          {"to", json_of(jump.to)},
          {"window", jump.window},
          {"or_more", jump.is_unbounded}};
}

}  // namespace

std::string approach_text(const ClosestApproach& closest, const WayRequest& request,
                          const Placement& placement) {
  return fmt::format(
      "{} from {}, at {}", rounded(closest.distance),
      closest.stage < request.via.size() ? fmt::format("via {}", closest.stage + 1) : "the goal",
      rounded(placement.written_point(closest.point)));
}

std::string difficulty_text(const std::vector<JumpWindow>& jumps, const Placement& placement) {
  if (jumps.empty()) {
    return "it needs no jump";
  }
  const JumpWindow& tightest = *tightest_of(jumps);
  return fmt::format("{}{} at {}, with a window of {}", counted(std::ssize(jumps), "jump"),
                     jumps.size() > 1 ? ", the tightest" : "",
                     rounded(placement.written_point(tightest.from)), window_text(tightest));
}

std::string solution_text(const Solution& solution, const WayRequest& request,
                          const std::optional<ConfirmedWay>& way) {
  const std::string effort = report_line(
      "search", fmt::format("{}, over {}", counted(solution.ticks_spent, "tick"),
                            counted(static_cast<std::int64_t>(solution.places), "place")));
  if (!way) {
    return "not found within this budget\n" +
           report_line("closest", approach_text(solution.closest, request, {})) + effort +
           not_checked_text(left_out_notes(solution.left_out, "the search"));
  }
  std::string text = fmt::format("found: {} over {} ({} s), replayed\n",
                                 counted(std::ssize(*solution.inputs), "input"),
                                 counted(way->run.last.tick, "tick"), rounded(way->run.seconds)) +
                     report_line("end", rounded(way->run.last.position));
  for (const JumpWindow& jump : way->jumps) {
    const bool is_tightest = way->jumps.size() > 1 && &jump == &*tightest_of(way->jumps);
    text += report_line("jump", fmt::format("tick {}, {} to {}: a window of {}{}", jump.tick,
                                            rounded(jump.from), rounded(jump.to), window_text(jump),
                                            is_tightest ? ", the tightest" : ""));
  }
  return text + effort + not_checked_text(left_out_notes(way->run.left_out, "the way"));
}

std::string solution_json(const Solution& solution, const std::optional<ConfirmedWay>& way) {
  Json jumps = Json::array();
  if (way) {
    std::ranges::transform(way->jumps, std::back_inserter(jumps), jump_json);
  }
  return document({{"found", way.has_value()},
                   {"ticks", way ? Json(way->run.last.tick) : Json()},
                   {"end", way ? json_of(way->run.last.position) : Json()},
                   {"closest",
                    {{"distance", json_of(solution.closest.distance)},
                     {"position", json_of(solution.closest.point)}}},
                   {"jumps", jumps},
                   {"tightest", jumps.empty() ? Json() : jump_json(*tightest_of(way->jumps))},
                   {"ticks_searched", solution.ticks_spent},
                   {"places", solution.places},
                   {"left_out", json_of(way ? way->run.left_out : solution.left_out)}});
}

}  // namespace voxstep
