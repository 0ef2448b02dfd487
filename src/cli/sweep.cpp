#include "voxstep/sweep/sweep.hpp"

#include <iterator>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/plot/sweep_plot.hpp"
#include "voxstep/scenario/vacuous.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

/// The grid has one axis or two.
std::string sweep_picture(const Scenario& scenario, const Matrix& grid, const SweepResult& result,
                          std::string_view measure) {
  SweepPicture picture{scenario.name, {}, result.outcomes, std::string(measure), result.measures};
  for (const Axis& axis : grid.axes()) {
    picture.variables.push_back({axis.name, {}});
    std::ranges::transform(axis.values, std::back_inserter(picture.variables.back().values),
                           value_label);
  }
  return sweep_svg(picture);
}

class SweepCommand final : public Command {
 public:
  Help help() const override {
    return {"sweep",
            "Run a scenario over a grid of values, and say where it passes",
            {"voxstep sweep jump.json --vary inputs.0.ticks=10:50 --out jump.csv",
             "voxstep sweep jump.json --vary physics.gravity=10:30:0.5 --plot apex.svg",
             "voxstep sweep jump.json --vary inputs.0.ticks=10:50 --vary preset=standard,walker "
             "--plot map.svg"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {scenario_option(),
         {"--vary", "PATH=VALUES", "FROM:TO:STEP, with TO included, or a list; may be repeated",
          &varied_, true},
         {"--out", "FILE.csv", "A row for each run; - is standard output", &out_},
         {"--plot", "FILE.svg", "A line for one variable, or a map of passes for two", &plot_},
         {"--measure", "COLUMN", "What the line shows (default: apex)", &measure_},
         parallel_.jobs_option(),
         parallel_.shard_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    check_usage();
    Sources sources;
    Matrix grid;
    for (const std::string& argument : varied_) {
      add_varied(argument, sources, grid);
    }
    SweepSettings settings{.shard = parallel_.shard(), .engine = &engine_options_.engine()};
    read_option("--measure", measure_.value_or("apex"), [&](const Node& node) {
      settings.measure = node.one_of(sweep_measures, "column");
    });
    const ScenarioFile file = open_scenario(path_, overrides_);
    print_warning(file.scenario().warning);
    refuse_vacuous_expectations(file.scenario());
    check_engine(file.scenario(), settings);
    check_not_an_input(out_.value_or(""), file.scenario());
    Workers workers(parallel_.jobs());
    // Opened first, so that a bad path does not cost a whole sweep.
    OutputSet outputs;
    OutputFile* rows = out_ ? &outputs.add(*out_) : nullptr;
    OutputFile* picture = plot_ ? &outputs.add(*plot_) : nullptr;

    ProgressLine progress;
    const std::uint64_t total = shard_size(settings.shard, static_cast<std::uint64_t>(grid.size()));
    const SweepResult result =
        run_sweep(file, grid, settings, workers, [&](std::string_view csv, std::uint64_t done) {
          if (rows != nullptr) {
            rows->write(csv);
          }
          progress.show(fmt::format("{} of {} runs", done, total));
        });
    progress.clear();
    if (picture != nullptr) {
      picture->write(
          sweep_picture(file.scenario(), grid, result, sweep_measures[settings.measure]));
    }
    outputs.publish();
    if (result.first_error) {
      print_diagnostic(
          fmt::format("voxstep: warning: some variants are not valid scenarios. The first:\n{}",
                      result.first_error->what()));
    }
    for (const std::string& note : result.left_out) {
      print_diagnostic(fmt::format("voxstep: warning: not checked: {}\n", printable(note)));
    }
    (out_ == "-" || plot_ == "-" ? print_diagnostic : print)(
        json_ ? sweep_json(grid, result) : sweep_text(file.scenario(), grid, result));
    return Exit::held;
  }

 private:
  static void check_engine(const Scenario& scenario, const SweepSettings& settings) {
    const EngineProfile& profile = settings.engine->profile();
    if (wrong_engine(scenario, profile)) {
      throw InputError(
          Place{},
          "this scenario is a test of a " + printable(scenario.needs) +
              ", and this sweep runs another player",
          "give --" + printable(scenario.needs) + "; --set needs=null sweeps it all the same");
    }
    expectations_for(scenario, profile);
    if (sweep_measures[settings.measure] == "health" && !profile.abilities.has(Ability::health)) {
      throw InputError(Place{}, "--measure health needs --supports health");
    }
  }

  void check_usage() const {
    check_output(out_.value_or(""), ".csv", json_ || plot_ == "-");
    check_output(plot_.value_or(""), ".svg", json_ || out_ == "-");
    if (out_ && out_ == plot_) {
      throw InputError(Place{}, "--out and --plot name the same file");
    }
    if (varied_.empty()) {
      throw InputError(Place{}, "there is nothing to vary",
                       "add, for example, --vary inputs.0.ticks=20:40");
    }
    if (plot_ && varied_.size() > 2) {
      throw InputError(Place{}, "--plot shows one variable or two", "fix the others with --set");
    }
  }

  std::vector<std::string> varied_;
  std::optional<Path> out_;
  std::optional<Path> plot_;
  std::optional<std::string> measure_;
  ParallelOptions parallel_;
  EngineOptions engine_options_;
};

}  // namespace

std::unique_ptr<Command> make_sweep_command() { return std::make_unique<SweepCommand>(); }

}  // namespace voxstep::cli
