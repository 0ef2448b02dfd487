#include "voxstep/diff/diff.hpp"

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "voxstep/diff/run_source.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/trace/comparison.hpp"
#include "voxstep/trace/selection.hpp"

namespace voxstep::cli {
namespace {

class DiffCommand final : public Command {
 public:
  Help help() const override {
    return {"diff",
            "Compare two runs: trajectories, traces from your own game, or scenarios",
            {"voxstep diff out/trajectory.csv game.csv --tolerance 0.005",
             "voxstep diff jump.json game.csv --columns position --ticks 1:60",
             "voxstep diff jump.json game.csv --tolerance 0.005 --tolerance fov=0.03 --json"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {{"a", "FILE",
          "A CSV or JSON Lines trace, a run's folder, or a scenario; - is standard input", &a_},
         {"b", "FILE", "The same", &b_},
         {"--tolerance", "[COLUMN=]T",
          "How far measured values may differ (default: 0); may be repeated", &tolerances_},
         {"--columns", "LIST", "Compare just these (default: all that both have)", &columns_},
         {"--ignore", "LIST", "Leave these columns out", &ignored_},
         {"--ticks", "FROM:TO", "Compare just these ticks; either end may be left out", &ticks_},
         set_option(),
         json_option()});
  }

  Exit run() override {
    DiffSettings settings = read_settings();
    settings.engine = &engine_options_.engine();
    if (a_ == "-" && b_ == "-") {
      throw InputError(Place{}, "only one of the two can be standard input");
    }
    std::vector<RunSource> runs = open_runs({a_, b_}, overrides_, *settings.engine);
    const Comparison comparison = compare_runs(runs[0], runs[1], settings);
    const DiffSide a = diff_side(path_text(a_), runs[0], comparison);
    const DiffSide b = diff_side(path_text(b_), runs[1], comparison);
    print(json_ ? diff_json(a, b, comparison) : diff_text(a, b, comparison));
    return comparison.first_tick() ? Exit::failed : Exit::held;
  }

 private:
  DiffSettings read_settings() const {
    DiffSettings settings;
    settings.tolerances = read_tolerance_options(tolerances_);
    read_option("--columns", columns_,
                [&](const Node& node) { settings.columns = read_columns(node); });
    read_option("--ignore", ignored_,
                [&](const Node& node) { settings.ignored = read_columns(node); });
    settings.window = read_tick_range(ticks_, all_ticks);
    return settings;
  }

  Path a_;
  Path b_;
  std::vector<std::string> tolerances_;
  std::optional<std::string> columns_;
  std::optional<std::string> ignored_;
  std::optional<std::string> ticks_;
  EngineOptions engine_options_;
};

}  // namespace

std::unique_ptr<Command> make_diff_command() { return std::make_unique<DiffCommand>(); }

}  // namespace voxstep::cli
