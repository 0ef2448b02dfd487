#include "voxstep/replay/replay.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/map_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep::cli {
namespace {

class ReplayCommand final : public Command {
 public:
  Help help() const override {
    return {"replay",
            "Write a run as one HTML page that plays it, tick by tick",
            {"voxstep replay jump.json --out jump.html",
             "voxstep replay jump.json --ticks 10:40 --set preset=walker --out part.html"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {MapOptions::level_option(path_),
         {"--out", "FILE.html", "The page; - is standard output", &out_},
         {"--ticks", "FROM:TO", "Only these ticks", &ticks_},
         map_options_.doors_option(),
         map_options_.crop_option(),
         map_options_.cut_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    check_output(out_, ".html", json_);
    const Engine& engine = engine_options_.engine();
    const Scenario scenario =
        settled_with_warning(map_options_.open(path_, overrides_).scenario(), engine);
    const TickWindow window = read_tick_range(ticks_, {0, scenario.script.ticks()});
    const ReplayPage page = replay_page(scenario, engine, run_scenario(scenario, engine).failures,
                                        window, map_options_.cut_height());
    write_text(out_, page.html);
    if (window.last - window.first > max_replay_ticks) {
      print_diagnostic(
          fmt::format("voxstep: warning: a page holds {} ticks, so this has ticks {} to {}; "
                      "--ticks chooses others\n",
                      max_replay_ticks, page.ticks.first, page.ticks.last));
    }
    report_file(out_, json_);
    return Exit::held;
  }

 private:
  Path out_;
  std::optional<std::string> ticks_;
  EngineOptions engine_options_;
  MapOptions map_options_;
};

}  // namespace

std::unique_ptr<Command> make_replay_command() { return std::make_unique<ReplayCommand>(); }

}  // namespace voxstep::cli
