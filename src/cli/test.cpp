#include <fmt/format.h>

#include "cli/artefacts.hpp"
#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/suite/reports.hpp"
#include "voxstep/suite/results.hpp"
#include "voxstep/suite/suite.hpp"

namespace voxstep::cli {
namespace {

std::string status_word(Status status) {
  switch (status) {
    case Status::passed:
      return in_color(Color::green, "ok   ");
    case Status::failed:
      return in_color(Color::red, "FAIL ");
    case Status::error:
      return in_color(Color::red, "ERROR");
    case Status::undecided:
      return in_color(Color::red, "UNDEC");
    case Status::known:
      return in_color(Color::yellow, "known");
    default:
      return in_color(Color::yellow, "warn ");
  }
}

class TestCommand final : public Command {
 public:
  Help help() const override {
    return {"test",
            "Run scenarios against their expectations and goldens",
            {"voxstep test levels --update", "voxstep test levels --junit report.xml",
             "voxstep test levels --set physics.gravity=21 --filter walk"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {{"paths", "PATH", "Scenarios, and folders to search for them", &paths_},
         {"--update", "", "Record each scenario's run as NAME.golden", &settings_.test.update},
         {"--filter", "TEXT", "Only scenarios with this in their path or name; may be repeated",
          &settings_.test.filters},
         {"--fail-fast", "", "Stop after the first file that fails", &settings_.fail_fast},
         {"--strict", "", "Fail on a scenario that checks nothing, and on an orphaned golden",
          &strict_},
         {"--junit", "FILE", "Write a JUnit XML report; - is standard output", &junit_},
         {"--times", "", "Give each run's time in the JUnit report", &with_times_},
         artefacts_option(artefacts_),
         parallel_.jobs_option(),
         parallel_.shard_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    settings_.test.overrides = overrides_;
    if (settings_.test.update && !overrides_.empty()) {
      throw InputError(Place{},
                       "--update with --set would record goldens that the scenarios do not give",
                       "make the change in the files, then update");
    }
    if (with_times_ && !junit_) {
      throw InputError(Place{}, "--times is about --junit, and there is none");
    }
    check_output(junit_.value_or(""), ".xml", json_);
    settings_.shard = parallel_.shard();
    settings_.test.engine = &engine_options_.engine();
    Workers workers(parallel_.jobs());
    SuiteLevelJudge levels(*settings_.test.engine, workers, artefacts_);
    settings_.test.judge_level = [&](const TestCase& tested) { return levels.judge(tested); };
    // Opened first, so that a bad path does not cost a whole run.
    const auto junit = junit_ ? std::make_unique<OutputFile>(*junit_) : nullptr;
    const SuiteResult suite = run_suite(paths_, settings_, workers,
                                        [&](const FileResult& file, std::size_t done,
                                            std::size_t total) { show(file, done, total); });
    progress_.clear();
    if (junit) {
      junit->write(junit_xml(suite, with_times_));
      junit->publish();
    }
    if (artefacts_) {
      report_artefacts(levels.written());
      report_artefacts(write_suite_artefacts(suite, settings_.test, *artefacts_));
    }
    if (junit_ != "-") {
      print(json_ ? suite_json(suite) : suite_totals(suite) + "\n");
    }
    if (count_of(suite, Status::error) > 0) {
      return Exit::bad_input;
    }
    const std::int64_t warnings =
        count_of(suite, Status::unchecked) + count_of(suite, Status::orphaned);
    return has_bad_case(suite) || (strict_ && warnings > 0) ? Exit::failed : Exit::held;
  }

 private:
  void show(const FileResult& file, std::size_t done, std::size_t total) {
    progress_.clear();
    if (!json_ && junit_ != "-") {
      print(fmt::format("{} {}\n", status_word(status_of(file)), file_remarks(file)));
      // A pass should say what was searched, and how finely. A failure says so itself.
      if (status_of(file) == Status::passed && file.cases.size() == 1) {
        for (const std::string& search : file.cases.front().searches) {
          print("        " + search + "\n");
        }
      }
    }
    print_diagnostic(file_details(file));
    progress_.show(fmt::format("{} of {} files", done, total));
  }

  std::vector<Path> paths_;
  SuiteSettings settings_;
  std::optional<Path> junit_;
  std::optional<Path> artefacts_;
  ParallelOptions parallel_;
  EngineOptions engine_options_;
  bool strict_ = false;
  bool with_times_ = false;
  ProgressLine progress_;
};

}  // namespace

std::unique_ptr<Command> make_test_command() { return std::make_unique<TestCommand>(); }

}  // namespace voxstep::cli
