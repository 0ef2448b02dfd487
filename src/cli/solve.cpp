#include "voxstep/solve/solve.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/search_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/scenario/way_values.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::cli {
namespace {

class SolveCommand final : public Command {
 public:
  Help help() const override {
    return {"solve",
            "Search for inputs that take the player from the spawn to a goal",
            {"voxstep solve jump.json --goal 0.5,0,-10 --out solved.json",
             "voxstep solve jump.json --goal -4,0,-12,4,1,-9 --allow no-sneak",
             "voxstep solve jump.json --goal 0,9,0 --allow +fly --budget 1e6"}};
  }

  std::vector<Option> options() override {
    return search_.added_to(
        {MapOptions::level_option(path_),
         {"--goal", "X,Y,Z[,X,Y,Z]", "A point for the feet to reach, or two corners of a box",
          &goal_},
         {"--via", "X,Y,Z[,X,Y,Z]", "A point or a box to pass first; may be repeated, in order",
          &via_},
         {"--out", "FILE.json", "The scenario with the inputs found; - is standard output", &out_},
         set_option(),
         json_option()},
        "2e7, or 2e5 for a controller");
  }

  Exit run() override {
    check_output(out_.value_or(""), ".json", json_);
    const ScenarioFile file = search_.open(path_, overrides_);
    check_not_an_input(out_.value_or(""), file.scenario());
    SolveSettings settings = search_.settings(goal_, file.scenario());
    for (const std::string& place : via_) {
      read_option("--via", place, goals_form(settings.request.via).read);
    }
    const Ticks budget =
        settings.request.budget.value_or(settings.engine->profile().effort.solve_budget);
    Workers workers(search_.jobs());
    // Opened first, so that a bad path does not cost a whole search.
    const auto output = out_ ? std::make_unique<OutputFile>(*out_) : nullptr;
    ProgressLine progress;
    const Solution solution =
        solve(file.scenario(), settings, workers, [&](const Solution& so_far) {
          progress.show(fmt::format("{}% of the budget, {} from the goal",
                                    100 * so_far.ticks_spent / budget,
                                    rounded(so_far.closest.distance)));
        });
    progress.clear();

    std::optional<ConfirmedWay> way;
    if (solution.inputs) {
      const std::filesystem::path folder = out_.value_or("").parent_path();
      const std::string text = solved_scenario(file, *solution.inputs, settings, folder);
      Recorder unrecorded;
      way = {confirm_solution(load_solved(text, folder), settings, unrecorded),
             jump_windows(file.scenario(), settings, *solution.inputs)};
      for (const Failure& failure : way->run.failures) {
        print_diagnostic("voxstep: warning: the way that was found rests on a fault\n" +
                         render(failure));
      }
      if (output) {
        output->write(text);
        output->publish();
      }
    }
    (out_ == "-" ? print_diagnostic : print)(
        json_ ? solution_json(solution, way) : solution_text(solution, settings.request, way));
    return way ? Exit::held : Exit::failed;
  }

 private:
  std::string goal_;
  std::vector<std::string> via_;
  std::optional<Path> out_;
  SearchOptions search_;
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace voxstep::cli
