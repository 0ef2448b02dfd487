#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/conform/report_card.hpp"
#include "voxstep/io/output_file.hpp"

namespace voxstep::cli {
namespace {

std::string painted(Grade grade, std::string_view word) {
  const Color unless_bad = grade == Grade::passed ? Color::green : Color::yellow;
  return in_color(counts_against(grade) ? Color::red : unless_bad, word);
}

class ConformCommand final : public Command {
 public:
  Help help() const override {
    return {"conform",
            "Give your own player, or a preset, a report card",
            {"voxstep conform --junit card.xml",
             "voxstep conform --set preset=walker --set tick_rate=30,60"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {{"--out", "DIR", "Where failures are saved, and replayed from (default: conform-failures)",
          &out_},
         {"--junit", "FILE", "Write a JUnit XML report; - is standard output", &junit_},
         {"--seed", "S", "Another whole number tries other cases (default: 1)", &seed_},
         parallel_.jobs_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    check_output(junit_.value_or(""), ".xml", json_);
    ConformSettings settings{&engine_options_.engine(), overrides_};
    settings.seed = seed_ ? read_seed(*seed_) : settings.seed;
    settings.folder = out_.value_or(settings.folder);
    // Opened first, so that a bad path does not cost a whole run.
    const auto junit = junit_ ? std::make_unique<OutputFile>(*junit_) : nullptr;
    Workers workers(parallel_.jobs());
    ProgressLine progress;
    const ReportCard card =
        run_conform(settings, workers, [&](std::string_view name) { progress.show(name); });
    progress.clear();
    report_errors(card);
    const EngineProfile& profile = settings.engine->profile();
    if (junit) {
      junit->write(card_junit(card, profile));
      junit->publish();
    }
    if (junit_ != "-") {
      print(json_ ? card_json(card, profile) : card_text(card, profile, painted));
    }
    return has_passed(card) ? Exit::held : Exit::failed;
  }

 private:
  /// They hold the controller's own words, which the card and the saved scenarios leave out.
  static void report_errors(const ReportCard& card) {
    for (const Check& check : card.checks) {
      for (const CheckFailure& failure : check.failures) {
        if (failure.grade == Grade::failed) {
          print_diagnostic(UserError(failure.errors).what());
        }
      }
    }
  }

  std::optional<Path> out_;
  std::optional<Path> junit_;
  std::optional<std::string> seed_;
  EngineOptions engine_options_;
  ParallelOptions parallel_;
};

}  // namespace

std::unique_ptr<Command> make_conform_command() { return std::make_unique<ConformCommand>(); }

}  // namespace voxstep::cli
