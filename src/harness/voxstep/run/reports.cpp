#include "voxstep/run/reports.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/info_reports.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string state_in_words(const Player& player) {
  const char* footing = player.on_ground ? "on the ground" : "in the air";
  const std::string mode =
      player.mode == Mode::walk ? "" : fmt::format(" in {} mode", name_of(player.mode));
  return fmt::format("{}{}, health {}", player.in_water ? "in water" : footing, mode,
                     rounded(player.health));
}

std::string score(const RunSummary& summary) {
  const auto total = static_cast<std::int64_t>(summary.expectations);
  if (total == 0 && summary.failures.empty()) {
    return "nothing is expected";
  }
  const auto checked = static_cast<std::int64_t>(summary.checked);
  const auto undecided = std::ranges::count_if(
      summary.failures, [](const Failure& failure) { return failure.mismatch.is_undecided; });
  switch (status_of(summary)) {
    case Status::unchecked:
      return "nothing was checked";
    case Status::passed:
      return counted(checked, "expectation") + " held" +
             (checked < total ? fmt::format(", and {} checked nothing", total - checked) : "");
    case Status::failed:
      return fmt::format("{} of {} FAILED{}", std::ssize(summary.failures) - undecided,
                         counted(total, "expectation"),
                         undecided > 0 ? fmt::format(", and {} undecided", undecided) : "");
    default:
      return fmt::format("{} of {} UNDECIDED", undecided, counted(total, "expectation"));
  }
}

}  // namespace

std::string not_checked_text(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) {
    text += report_line("note", "not checked: " + note);
  }
  return text;
}

std::string summary_text(const Scenario& scenario, const RunSummary& summary) {
  std::vector<std::string> events;
  for (const auto& [name, count] : summary.events) {
    events.push_back(fmt::format("{} {}", count, name));
  }
  std::string searches;
  for (const std::string& search : summary.searches) {
    searches += report_line("level", search);
  }
  return scenario_title(scenario) + report_line("start", rounded(scenario.spawn.position)) +
         report_line("end", rounded(summary.last.position) + ", " + state_in_words(summary.last)) +
         report_line("path", fmt::format("{} units, y from {} to {}, top speed {}",
                                         rounded(summary.odometer.distance()),
                                         rounded(summary.odometer.bounds().min.y),
                                         rounded(summary.odometer.bounds().max.y),
                                         rounded(summary.odometer.top_speed()))) +
         report_list("events", events) + report_line("hash", hash_text(summary.hash)) + searches +
         not_checked_text(summary.not_checked) + report_line("result", score(summary)) +
         (scenario.known_failure.empty()
              ? ""
              : report_line("known", printable(scenario.known_failure) +
                                         "; `voxstep test` accepts this failure")) +
         (scenario.matrix.axes().empty()
              ? ""
              : report_line("matrix",
                            fmt::format("not run; `voxstep test` runs its {}",
                                        counted(static_cast<std::int64_t>(scenario.matrix.size()),
                                                "variant"))));
}

std::string event_json(const Event& event) {
  const EventSpec& spec = spec_of(event.type);
  Json line{{"tick", event.tick}, {"type", spec.name}};
  for (const FieldSpec& field : spec.fields) {
    line[std::string(field.name)] = json_of(field_of(event, field.name));
  }
  line["position"] = json_of(event.position);
  return one_line(line) + "\n";
}

std::string summary_json(const Scenario& scenario, const RunSummary& summary) {
  Json events = Json::object();
  for (const auto& [name, count] : summary.events) {
    events[std::string(name)] = count;
  }
  const Player& last = summary.last;
  return document({{"name", scenario.name},
                   {"preset", scenario.preset},
                   {"tick_rate", scenario.tick_rate},
                   {"ticks", last.tick},
                   {"seconds", summary.seconds},
                   {"hash", hash_text(summary.hash)},
                   {"final",
                    {{"position", json_of(last.position)},
                     {"velocity", json_of(last.velocity)},
                     {"yaw", json_of(last.yaw)},
                     {"pitch", json_of(last.pitch)},
                     {"mode", name_of(last.mode)},
                     {"on_ground", last.on_ground},
                     {"in_water", last.in_water},
                     {"health", last.health}}},
                   {"distance", summary.odometer.distance()},
                   {"top_speed", summary.odometer.top_speed()},
                   {"min", json_of(summary.odometer.bounds().min)},
                   {"max", json_of(summary.odometer.bounds().max)},
                   {"events", events},
                   {"expectations", summary.expectations},
                   {"passed", summary.failures.empty()},
                   {"status", name_of(status_of(summary))},
                   {"not_checked", summary.not_checked},
                   {"searches", summary.searches},
                   {"failures", json_list(summary.failures)}});
}

Json json_of(const Failure& failure) {
  const auto& [expected, actual, tick, notes, invariant, is_undecided, length, landmarks] =
      failure.mismatch;
  return {{"file", failure.location.file},
          {"line", failure.location.line},
          {"column", failure.location.column},
          {"name", failure.name},
          {"tick", json_or_null(tick)},
          {"expected", expected},
          {"actual", actual},
          {"notes", notes},
          {"invariant", invariant ? Json(name_of(*invariant)) : Json()},
          {"status", name_of(is_undecided ? Status::undecided : Status::failed)}};
}

}  // namespace voxstep
