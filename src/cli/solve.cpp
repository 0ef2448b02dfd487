#include "voxstep/solve/solve.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"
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
    return engine_options_.added_to(
        {scenario_option(),
         {"--goal", "X,Y,Z[,X,Y,Z]", "A point for the feet to reach, or two corners of a box",
          &goal_},
         {"--within", "D", "How near is enough (default: 0.5 for a point, 0 for a box)",
          Number{form::number(within_, limits::amount)}},
         {"--out", "FILE.json", "The scenario with the inputs found; - is standard output", &out_},
         allow_option(allow_),
         {"--budget", "TICKS",
          "Give up after simulating this many (default: 2e7, or 2e5 for a controller)",
          Number{form::whole(budget_, {1, 1e15})}},
         {"--seed", "S", "Another whole number makes another search (default: 0)", &seed_},
         parallel_.jobs_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    check_output(out_.value_or(""), ".json", json_);
    const SolveSettings settings = read_settings(engine_options_.engine());
    const ScenarioFile file = open_unplaced();
    check_not_an_input(out_.value_or(""), file.scenario());
    if (file.scenario().spawn.health == 0.0) {
      throw InputError(Place{}, "the player spawns with no health, and must reach the goal alive");
    }
    Workers workers(parallel_.jobs());
    // Opened first, so that a bad path does not cost a whole search.
    const auto output = out_ ? std::make_unique<OutputFile>(*out_) : nullptr;
    ProgressLine progress;
    const Solution solution =
        solve(file.scenario(), settings, workers, [&](const Solution& so_far) {
          progress.show(fmt::format("{}% of the budget, {} from the goal",
                                    100 * so_far.ticks_spent / settings.budget,
                                    rounded(so_far.closest_distance)));
        });
    progress.clear();

    std::optional<RunSummary> replayed;
    if (solution.inputs) {
      const std::filesystem::path folder = std::filesystem::path(out_.value_or("")).parent_path();
      const std::string text = solved_scenario(file, *solution.inputs, settings, folder);
      replayed = confirm_solution(text, settings, folder);
      for (const Failure& failure : replayed->failures) {
        print_diagnostic("voxstep: warning: the way that was found rests on a fault\n" +
                         render(failure));
      }
      if (output) {
        output->write(text);
        output->publish();
      }
    }
    (out_ == "-" ? print_diagnostic : print)(json_ ? solution_json(solution, replayed)
                                                   : solution_text(solution, replayed));
    return replayed ? Exit::held : Exit::failed;
  }

 private:
  SolveSettings read_settings(const Engine& engine) const {
    SolveSettings settings{.engine = &engine};
    read_option("--goal", goal_, [&](const Node& node) {
      const bool is_box = node.value().size() > 3;
      settings.goal =
          is_box ? Goal{read_region(node), 0}
                 : Goal{{node.vector(limits::coordinate), node.vector(limits::coordinate)}, 0.5};
    });
    settings.goal.radius = within_.value_or(settings.goal.radius);
    settings.budget = budget_.value_or(engine.profile().effort.solve_budget);
    settings.seed = seed_ ? read_seed(*seed_) : 0;
    const Allowed allowed = read_allowed(allow_, settings.allowed);
    for (const Action action : allowed.actions.members()) {
      if (!engine.profile().actions.has(action)) {
        throw InputError(
            Place{},
            fmt::format("--allow: a {} cannot be sent {}", engine.profile().name, name_of(action)),
            "break and place need --supports edits");
      }
    }
    settings.allowed = allowed.actions;
    settings.may_turn = allowed.turning;
    return settings;
  }

  /// The goal is in the coordinates that the file is written in, as its expectations are.
  ScenarioFile open_unplaced() const {
    ScenarioFile file = open_scenario(path_, overrides_);
    if (file.scenario().placement.changes_nothing()) {
      return file;
    }
    JsonValue root = file.json();
    remove_member(root, "placement");
    return {std::move(root), {}, std::make_shared<Sources>(file.scenario().sources)};
  }

  std::string goal_;
  std::optional<double> within_;
  std::optional<std::string> out_;
  std::optional<std::string> allow_;
  std::optional<Ticks> budget_;
  std::optional<std::string> seed_;
  ParallelOptions parallel_;
  EngineOptions engine_options_;
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace voxstep::cli
