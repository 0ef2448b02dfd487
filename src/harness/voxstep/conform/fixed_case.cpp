#include "voxstep/conform/fixed_case.hpp"

#include <system_error>

#include <fmt/format.h>

#include "voxstep/base/digest.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/suite/discovery.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::conform {
namespace {

std::string unmet_part(const Demand& demand, std::span<const Player> states) {
  const auto holds = [&](const Player& player) {
    const Vec3& value = demand.is_of_velocity ? player.velocity : player.position;
    return glm::clamp(value, demand.range.min, demand.range.max) == value;
  };
  const auto seen = demand.when == When::end
                        ? states.last(1)
                        : states.subspan(static_cast<std::size_t>(demand.from));
  const auto miss = std::ranges::find_if_not(seen, holds);
  if (demand.when == When::eventually ? std::ranges::any_of(seen, holds) : miss == seen.end()) {
    return "";
  }
  const Player& shown = demand.when == When::always ? *miss : seen.back();
  return fmt::format("expected that it {}; at tick {} the feet are at {}", demand.name, shown.tick,
                     rounded(shown.position));
}

Json demand_json(const Demand& demand, Ticks last) {
  Json json{{"name", demand.name}, {"when", name_of(demand.when)}};
  if (demand.from > 0) {
    json["tick"] = {{"min", demand.from}, {"max", last}};
  }
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const std::string column = (demand.is_of_velocity ? "v" : "") + std::string(1, "xyz"[axis]);
    for (const auto& [end, value] :
         {std::pair("min", demand.range.min[axis]), {"max", demand.range.max[axis]}}) {
      if (std::abs(value) < 1e12) {
        json[column][end] = value;
      }
    }
  }
  return json;
}

std::string kind_of(const Check& check, const Examination& exam) {
  const Testbed& testbed = exam.testbeds.front();
  return fmt::format("{}-{}", check.name, mover_of(testbed.engine().profile(), testbed.physics()));
}

}  // namespace

Box slab_of(int axis, double min, double max) {
  Box box{Vec3(-open_end), Vec3(open_end)};
  box.min[axis] = min;
  box.max[axis] = max;
  return box;
}

FixedResult play_fixed(const Testbed& testbed, const FixedCase& fixed, int quarter_turns,
                       const Cell& origin) {
  const double cell = testbed.cell();
  const Placement placement(quarter_turns, false, origin, cell);
  FixedResult result{placed_sketch(fixed.sketch, testbed.scene({}, {}, {}), quarter_turns, origin),
                     fixed.demands};
  const Trial trial =
      run_trial(result.draft, world_of(result.draft), {{}, &testbed.engine()}, std::nullopt);
  for (Demand& demand : result.demands) {
    const auto placed = [&](const Vec3& corner) {
      const Vec3 point = demand.is_of_velocity ? placement.placed_direction(corner * cell)
                                               : placement.placed_point(corner * cell);
      return glm::round(point * 1e3) / 1e3;
    };
    demand.range = spanned_by(placed(demand.range.min), placed(demand.range.max));
    if (result.unmet.empty()) {
      result.unmet = trial.violation ? trial.violation->what : unmet_part(demand, trial.states);
    }
  }
  for (const Player& player : trial.states) {
    result.path.push_back(
        placement.written_direction(player.position - result.draft.spawn.position) / cell);
  }
  result.errors = trial.errors;
  result.has_hung = trial.violation && is_hang(*trial.violation);
  return result;
}

void fail_with(const FixedResult& result, std::string condition, std::string cause,
               const Examination& exam, Check& check) {
  const std::string kind = kind_of(check, exam);
  const DraftNotes notes{
      kind, cause, exam.settings.engine->profile().name, {{kind}, "", condition}};
  Json json = scenario_json(result.draft, notes, {});
  json["expect"] = Json::array();
  for (const Demand& demand : result.demands) {
    json["expect"].push_back(demand_json(demand, script_of(result.draft.inputs).ticks()));
  }
  const std::string text = editable_document(json);
  // Named by what it holds, so that a file which is there already has at most been added to.
  const std::filesystem::path path =
      exam.settings.folder / fmt::format("{}-{:08x}.json", kind, digest(text, 0) >> 32U);
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    write_text(path, text);
  }
  check.grade = Grade::failed;
  check.failures = {{.message = result.unmet,
                     .condition = std::move(condition),
                     .cause = std::move(cause),
                     .scenario = path,
                     .errors = result.errors}};
}

std::vector<KnownFailure> known_failures_in(const std::filesystem::path& folder) {
  std::vector<KnownFailure> known;
  if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
    return known;
  }
  for (const FoundFile& file : find_files({folder})) {
    std::optional<Scenario> saved;
    if (file.kind == FoundFile::Kind::scenario) {
      // Any other file is passed over here. A saved failure that is broken stops the replay.
      Diagnostics().attempt([&] { saved = load_scenario(file.path); });
    }
    if (saved && !saved->known_failure.empty()) {
      known.push_back({file.path, saved->found.kinds, saved->known_failure});
    }
  }
  return known;
}

void honour_known_failure(std::span<const KnownFailure> known, const Examination& exam,
                          Check& check) {
  for (const KnownFailure& file : known) {
    if (file.kinds != std::vector{kind_of(check, exam)}) {
      continue;
    }
    if (check.grade == Grade::failed && check.failures.front().errors.empty()) {
      check.grade = check.failures.front().grade = Grade::known;
      check.failures.front().known_failure = file.why;
    } else if (check.grade == Grade::passed) {
      exam.warnings.push_back(printable(path_text(file.path)) +
                              " is marked as a known failure, and no longer fails");
    }
  }
}

}  // namespace voxstep::conform
