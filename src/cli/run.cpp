#include "voxstep/run/run.hpp"

#include <system_error>

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/level_evidence.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/run/reports.hpp"
#include "voxstep/scenario/vacuous.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/suite/golden.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

class RunCommand final : public Command {
 public:
  Help help() const override {
    return {"run",
            "Play a scenario, check its expectations, and write its trajectory and events",
            {"voxstep run jump.json", "voxstep run jump.json --out out/jump --record target,chunks",
             "voxstep run jump.json --set preset=walker --set physics.gravity=30",
             "voxstep run jump.json --out - | head"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {scenario_option(),
         {"--out", "DIR",
          "Write trajectory.csv, events.jsonl and summary.json here; - streams the trajectory",
          &out_},
         {"--record", "LIST", "Also record any of: mode, target, chunks, minecraft", &record_},
         parallel_.jobs_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    const bool streaming = out_ == "-";
    if (streaming && json_) {
      throw InputError(Place{}, "--json and --out - both write to standard output",
                       "--out DIR gives the trajectory and summary.json as files");
    }
    const ScenarioFile file = open_scenario(path_, overrides_);
    Scenario scenario = file.scenario();
    print_warning(scenario.warning);
    refuse_vacuous_expectations(scenario);
    for (const std::string& list : record_) {
      read_option("--record", list, extras_form(scenario.record).read);
    }

    const Engine& engine = engine_options_.engine();
    scenario = settled(std::move(scenario), engine);
    RunSummary summary = play(file, scenario, engine);
    // Only the plain report says so, since --json must give what summary.json holds.
    if (std::error_code ignored; !json_ && scenario.golden.use != GoldenSettings::Use::none &&
                                 std::filesystem::exists(golden_path(path_), ignored)) {
      summary.not_checked.emplace_back("its golden, which `voxstep test` compares");
    }
    for (const Failure& failure : summary.failures) {
      print_diagnostic(render(failure));
    }
    if (json_) {
      print(summary_json(scenario, summary));
    } else if (streaming) {
      print_diagnostic(summary_text(scenario, summary));
    } else {
      const std::string names = scenario.played
                                    ? "trajectory.csv, events.jsonl, played.json and summary.json"
                                    : "trajectory.csv, events.jsonl and summary.json";
      const std::string files =
          out_ ? report_line("wrote", names + " in " + printable(path_text(*out_))) : "";
      print(summary_text(scenario, summary) + files);
    }
    return summary.failures.empty() ? Exit::held : Exit::failed;
  }

 private:
  Judgement search_level(const ScenarioFile& file, const Engine& engine) const {
    std::vector<std::filesystem::path> written;
    const auto keep = [&](const LevelEvidence& evidence) -> std::string {
      if (!out_ || out_ == "-") {
        return "--out DIR saves the evidence";
      }
      return write_evidence(evidence, file, *out_ / "level", written);
    };
    Workers workers(parallel_.jobs());
    Judgement judgement = judge_level(file.scenario(), engine, workers, keep);
    report_artefacts(written);
    return judgement;
  }

  RunSummary play(const ScenarioFile& file, const Scenario& scenario, const Engine& engine) const {
    if (!out_ || out_ == "-") {
      RunSummary summary =
          out_ ? run_into_stdout(scenario, engine) : run_scenario(scenario, engine);
      add_to(summary, search_level(file, engine));
      return summary;
    }
    for (const std::string_view name : run_folder_files) {
      check_not_an_input(*out_ / name, scenario);
    }
    if (scenario.played) {
      check_not_an_input(*out_ / played_file, scenario);
    }
    return run_into_folder(file, scenario, *out_, engine, search_level(file, engine));
  }

  std::optional<Path> out_;
  std::vector<std::string> record_;
  ParallelOptions parallel_;
  EngineOptions engine_options_;
};

}  // namespace

std::unique_ptr<Command> make_run_command() { return std::make_unique<RunCommand>(); }

}  // namespace voxstep::cli
