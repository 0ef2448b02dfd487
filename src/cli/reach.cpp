#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/level_evidence.hpp"
#include "cli/search_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/reach/reports.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

/// Marks what the second tuning opens and closes, in place of the first one's traps.
void mark_changes(FloorPlan& plan, const Survey& before, const Survey& after) {
  const std::vector<StandingCell> closed = cells_only_in(before, after);
  for (PlanPlace& place : plan.places) {
    const bool is_closed =
        std::ranges::binary_search(closed, place.cell, CellOrder(), &StandingCell::cell);
    place = {place.cell, place.height, is_closed ? PlaceKind::closed : PlaceKind::reachable};
  }
  for (const StandingCell& opened : cells_only_in(after, before)) {
    plan.places.push_back({opened.cell, opened.feet.y, PlaceKind::opened});
  }
}

class ReachCommand final : public Command {
 public:
  Help help() const override {
    return {"reach",
            "Map where the player can stand, and find the traps",
            {"voxstep reach jump.json --out plan.svg",
             "voxstep reach jump.json --goal 0.5,0,-10 --compare physics.gravity=60",
             "voxstep reach jump.json --to 0,0,-10 --way way.json"}};
  }

  std::vector<Option> options() override {
    return search_.added_to(
        {MapOptions::level_option(path_),
         {"--goal", "X,Y,Z[,X,Y,Z]", "A point or a box; a place with a way to it is no trap",
          &goal_},
         {"--out", "FILE.svg", "A floor plan of each storey; - is standard output", &out_},
         search_.map().cut_option(),
         {"--compare", "PATH=VALUE", "Tell what this change opens and closes; may be repeated",
          &changes_},
         {"--to", "X,Y,Z", "A cell that it lists, for --way", &to_},
         {"--way", "FILE.json", "A scenario that ends standing in the cell of --to", &way_},
         set_option(),
         json_option()},
        "5e8, or 1e6 for a controller");
  }

  Exit run() override {
    check_output(out_.value_or(""), ".svg", json_);
    check_output(way_.value_or(""), ".json", json_ || out_ == "-");
    const std::optional<Cell> wanted = read_wanted_cell();
    const ScenarioFile file = search_.open(path_, overrides_);
    const Scenario& scenario = file.scenario();
    check_not_an_input(out_.value_or(""), scenario);
    check_not_an_input(way_.value_or(""), scenario);
    const SolveSettings settings = search_.settings(goal_, scenario);
    // All that can be refused comes first, so that it does not cost a whole search.
    const std::optional<Scenario> changed = changed_scenario(file);
    const auto picture = out_ ? std::make_unique<OutputFile>(*out_) : nullptr;
    const auto way = way_ ? std::make_unique<OutputFile>(*way_) : nullptr;

    Workers workers(search_.jobs());
    ReachReport report{settings.request, survey(scenario, settings, workers)};
    if (changed) {
      report.compared = survey(*changed, search_.settings(goal_, *changed), workers);
    }
    std::vector<Vec3> path;
    if (wanted) {
      path = write_way(*wanted, report.survey, file, settings, *way);
    } else if (report.survey.inputs) {
      path = trace_way(scenario, settings, *report.survey.inputs).second;
    }
    if (picture) {
      picture->write(draw(report, scenario, std::move(path)));
      picture->publish();
    }
    (out_ == "-" || way_ == "-" ? print_diagnostic : print)(json_ ? reach_json(report)
                                                                  : text_of(report, scenario));
    return is_complete(report) && (!wanted || has_way_) ? Exit::held : Exit::failed;
  }

 private:
  std::optional<Cell> read_wanted_cell() const {
    if (to_.has_value() != way_.has_value()) {
      throw InputError(Place{}, "--to and --way go together");
    }
    std::optional<Cell> cell;
    read_option("--to", to_, [&](const Node& node) { cell = node.integer_vector(limits::cell); });
    return cell;
  }

  std::optional<Scenario> changed_scenario(const ScenarioFile& file) const {
    if (changes_.empty()) {
      return std::nullopt;
    }
    // It starts from the file as opened, so that a map keeps its spawn.
    Scenario changed =
        ScenarioFile(file.json(), changes_, std::make_shared<Sources>(file.scenario().sources))
            .scenario();
    if (!changed.placement.changes_nothing() ||
        changed.world.cell_size() != file.scenario().world.cell_size()) {
      throw InputError(Place{}, "--compare: the two levels must have the same cells",
                       "leave placement and world.cell_size as they are");
    }
    return changed;
  }

  static Survey survey(const Scenario& scenario, const SolveSettings& settings, Workers& workers) {
    ProgressLine progress;
    return survey_level(
        scenario, settings, SurveyAim::whole_level, workers, [&](const SurveyProgress& so_far) {
          progress.show(fmt::format(
              "{} places, {}; {} million ticks", so_far.places,
              so_far.waiting > 0 ? fmt::format("{} to try", so_far.waiting) : "trying at random",
              so_far.ticks_spent / 1'000'000));
        });
  }

  /// Returns the feet on each tick of the way.
  std::vector<Vec3> write_way(const Cell& cell, const Survey& survey, const ScenarioFile& file,
                              const SolveSettings& settings, OutputFile& output) {
    const auto found = std::ranges::find(survey.cells, cell, &StandingCell::cell);
    has_way_ = found != survey.cells.end();
    if (!has_way_) {
      print_diagnostic(
          fmt::format("voxstep: no way was found to stand in {}\n", rounded(Vec3(cell))));
      return {};
    }
    const WayToCell way = way_to(*found, survey, file.scenario(), settings);
    std::vector<Vec3> path = trace_way(file.scenario(), way.settings, way.inputs).second;
    output.write(solved_scenario(file, way.inputs, way.settings, way_->parent_path()));
    output.publish();
    return path;
  }

  std::string title_of(const Scenario& scenario) const {
    return changes_.empty()
               ? scenario.name
               : fmt::format("{}, changing {}", scenario.name, fmt::join(changes_, ", "));
  }

  std::string draw(const ReachReport& report, const Scenario& scenario, std::vector<Vec3> path) {
    FloorPlan plan = floor_plan_of(scenario, report.request, report.survey);
    plan.title = title_of(scenario);
    plan.way = std::move(path);
    plan.cut_height = search_.map().cut_height();
    for (const auto& [label, text] : reach_findings(report)) {
      if (label == "search" || label == "goal") {
        plan.notes.push_back(label == "goal" ? "goal: " + text : text);
      }
    }
    if (report.compared) {
      mark_changes(plan, report.survey, *report.compared);
    }
    return floor_plan_svg(scenario.world, plan);
  }

  std::string text_of(const ReachReport& report, const Scenario& scenario) const {
    const std::string doubt =
        got_nowhere(report.survey) ? "the player found nowhere to stand" : "the map is not whole";
    std::string text = fmt::format("{}{}\n", printable(title_of(scenario)),
                                   is_complete(report) ? "" : ": UNDECIDED, as " + doubt) +
                       report_line("spawn", rounded(scenario.spawn.position));
    for (const auto& [label, finding] : reach_findings(report)) {
      text += report_line(label, finding);
    }
    return text;
  }

  std::optional<std::string> goal_;
  std::optional<Path> out_;
  Overrides changes_;
  std::optional<std::string> to_;
  std::optional<Path> way_;
  bool has_way_ = false;
  SearchOptions search_;
};

}  // namespace

std::unique_ptr<Command> make_reach_command() { return std::make_unique<ReachCommand>(); }

}  // namespace voxstep::cli
