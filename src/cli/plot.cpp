#include "voxstep/plot/plot.hpp"

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/map_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/plot/floor_plan.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/trace/selection.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep::cli {
namespace {

class PlotCommand final : public Command {
 public:
  Help help() const override {
    return {"plot",
            "Draw runs as an SVG: the path over its blocks, and time series",
            {"voxstep plot jump.json --out jump.svg",
             "voxstep plot jump.json --versus preset=walker --columns y,vy --out both.svg",
             "voxstep plot jump.json game.csv --tolerance 0.01 --out game.svg"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {{"runs", "RUN", "Scenarios, run folders or traces, each compared with the first; or a map",
          &paths_},
         {"--out", "FILE.svg", "The picture; - is standard output", &out_},
         {"--versus", "PATH=VALUE",
          "Add the first scenario again with this change; may be repeated", &versus_},
         {"--columns", "LIST", "The time series (default: y,speed,on_ground)", &columns_},
         {"--ticks", "FROM:TO", "Only these ticks", &ticks_},
         {"--tolerance", "T", "How far runs may differ unmarked, or COLUMN=T (default: 0)",
          &tolerances_},
         map_options_.doors_option(),
         map_options_.crop_option(),
         map_options_.cut_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    check_output(out_, ".svg", json_);
    PlotSettings settings{.window = read_tick_range(ticks_, all_ticks),
                          .tolerances = read_tolerance_options(tolerances_),
                          .cut_height = map_options_.cut_height()};
    read_option("--columns", columns_,
                [&](const Node& node) { settings.columns = read_columns(node); });
    const Engine& engine = engine_options_.engine();
    std::vector<RunSource> sources = open_runs(
        paths_, map_options_.with_crop(paths_.front(), overrides_), engine, map_options_.doors());
    for (const std::string& change : versus_) {
      Overrides overrides = overrides_;
      overrides.push_back(change);
      sources.emplace_back(
          settled_with_warning(map_options_.open(paths_.front(), overrides).scenario(), engine));
    }
    std::vector<PlottedRun> runs;
    for (std::size_t index = 0; index < sources.size(); ++index) {
      runs.push_back({label_of(sources, index), &sources[index], &engine});
      if (index < paths_.size() && std::filesystem::is_directory(paths_[index])) {
        runs.back().events_file = paths_[index] / "events.jsonl";
      }
    }
    const Scenario* map = map_alone(sources);
    write_text(out_, map != nullptr ? overview_svg(map->world, {.title = map->name,
                                                                .spawn = map->spawn.position,
                                                                .cut_height = settings.cut_height})
                                    : plot_svg(runs, settings));
    report_file(out_, json_);
    return Exit::held;
  }

 private:
  /// A map that nothing is played or checked in has no path to frame, so all of it is drawn.
  const Scenario* map_alone(const std::vector<RunSource>& sources) const {
    const auto* scenario = std::get_if<Scenario>(&sources.front());
    return sources.size() == 1 && !columns_ && scenario != nullptr &&
                   scenario->script.ticks() == 0 && scenario->expectations.empty() &&
                   has_map_blocks(scenario->world.types())
               ? scenario
               : nullptr;
  }

  /// A scenario's name, unless another has it too.
  std::string label_of(const std::vector<RunSource>& sources, std::size_t index) const {
    if (index >= paths_.size()) {
      return versus_[index - paths_.size()];
    }
    const auto* scenario = std::get_if<Scenario>(&sources[index]);
    const auto is_namesake = [&](const RunSource& other) {
      return std::holds_alternative<Scenario>(other) &&
             std::get<Scenario>(other).name == scenario->name;
    };
    return scenario != nullptr &&
                   std::ranges::count_if(std::span(sources).first(paths_.size()), is_namesake) == 1
               ? scenario->name
               : path_text(paths_[index]);
  }

  std::vector<Path> paths_;
  Path out_;
  std::vector<std::string> versus_;
  std::optional<std::string> columns_;
  std::optional<std::string> ticks_;
  std::vector<std::string> tolerances_;
  EngineOptions engine_options_;
  MapOptions map_options_;
};

}  // namespace

std::unique_ptr<Command> make_plot_command() { return std::make_unique<PlotCommand>(); }

}  // namespace voxstep::cli
