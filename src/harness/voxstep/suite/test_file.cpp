#include <chrono>
#include <system_error>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/vacuous.hpp"
#include "voxstep/suite/golden.hpp"
#include "voxstep/suite/golden_writer.hpp"
#include "voxstep/suite/repeat.hpp"
#include "voxstep/suite/suite.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/wildcard.hpp"

namespace voxstep {
namespace {

bool passes_filters(const std::vector<std::string>& filters, std::string_view text) {
  const std::string lowered = lower_case(text);
  return filters.empty() || std::ranges::any_of(filters, [&](const std::string& filter) {
           return matches_wildcards("*" + lower_case(filter) + "*", lowered);
         });
}

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// A pipe that happens to lie in a folder of scenarios would make the run wait for ever.
void refuse_pipe(const std::filesystem::path& path) {
  std::error_code ignored;
  if (path.has_extension() && std::filesystem::is_other(path, ignored)) {
    throw InputError(Place{}, in_quotes(path_text(path)) + " is not a regular file");
  }
}

/// Whether it answers for a tick on an open floor.
bool can_start(const Engine& engine, const Scenario& scenario) {
  World world;
  world.fill({{Cell(0), Cell(16, 0, 16)}, stone_block});
  const Spawn spawn{.position = {8.5, 1, 8.5}};
  const Script script = script_of({{.ticks = 1}});
  try {
    engine.start({world, make_rules({}, scenario.tick_rate), spawn, script});
    return true;
  } catch (const EngineError&) {
    return false;
  }
}

/// A known failure covers a crash or a hang only if that is the one that the scenario is about.
bool is_known(const NoAnswer& error, const Scenario& scenario, const Engine& engine) {
  const auto expects_answers = [](const Expectation& entry) {
    const auto* rule = std::get_if<InvariantExpectation>(&entry.rule);
    return rule != nullptr && rule->settings.invariants.has(Invariant::answers);
  };
  const std::string ending =
      fmt::format("-{}{}{}", name_of(error.how()), error.exception_name().empty() ? "" : "-",
                  error.exception_name());
  const std::vector<std::string>& kinds = scenario.found.kinds;
  return !scenario.known_failure.empty() &&
         std::ranges::any_of(scenario.expectations, expects_answers) &&
         (kinds.empty() ||
          std::ranges::any_of(kinds,
                              [&](const std::string& kind) { return kind.ends_with(ending); })) &&
         can_start(engine, scenario);
}

class FileTest {
 public:
  FileTest(const ScenarioFile& file, const TestSettings& settings, FileResult& result)
      : file_(file),
        scenario_(file.scenario()),
        settings_(settings),
        result_(result),
        golden_path_(golden_path(result.path)),
        variants_(static_cast<std::size_t>(scenario_.matrix.size())),
        has_golden_(result.path != "-" && scenario_.golden.use != GoldenSettings::Use::none) {}

  void run(Workers& workers) {
    open_golden();
    std::string recording = golden_heading();
    bool is_whole = true;
    workers.in_order(
        variants_, [&](std::size_t index) { return run_variant(index); },
        [&](VariantRun& played) {
          is_whole = is_whole && played.result.errors.empty();
          result_.cases.push_back(std::move(played.result));
          recording += recording.size() <= max_file_bytes ? played.golden : "";
          return true;
        });
    // A golden of the wrong player, or of a run that broke off, would be worse than none.
    if (is_recording() && is_whole && !wrong_engine(scenario_, settings_.engine->profile())) {
      keep_recording(std::move(recording));
    }
    find_stale_known_failure();
    find_stale_golden();
  }

  void check(Workers& workers) {
    open_golden();
    workers.in_order(
        variants_,
        [&](std::size_t index) {
          return with_variant(index, [](const Scenario&, VariantRun&) {}).result;
        },
        [&](CaseResult& result) {
          result_.cases.push_back(std::move(result));
          return true;
        });
  }

 private:
  struct VariantRun {
    CaseResult result;
    std::string golden;
  };

  bool is_recording() const { return has_golden_ && settings_.update; }

  void open_golden() {
    if (!has_golden_ || !is_there(golden_path_)) {
      return;
    }
    refuse_pipe(golden_path_);
    if (!settings_.update) {
      golden_ = parse_golden(sources_.add_file(golden_path_));
      result_.golden = GoldenUse::compared;
      return;
    }
    // An update may overwrite a corrupt golden, but not one written by a newer voxstep.
    if (Diagnostics().attempt([&] { old_golden_ = &sources_.add_file(golden_path_); })) {
      check_golden_version(*old_golden_);
    }
  }

  VariantRun with_variant(std::size_t index,
                          const std::function<void(const Scenario&, VariantRun&)>& use) const {
    const Variant variant = scenario_.matrix.variant(index);
    VariantRun played{{.variant = variant.label}, {}};
    const auto started = std::chrono::steady_clock::now();
    try {
      const auto changed =
          variant.changes.empty() ? std::nullopt : std::optional(file_.with(variant.changes));
      const Scenario& scenario = changed ? *changed : scenario_;
      refuse_vacuous_expectations(scenario);
      use(scenario, played);
    } catch (const NoAnswer& error) {
      played.result.status =
          is_known(error, scenario_, *settings_.engine) ? Status::known : Status::error;
      played.result.errors = error.diagnostics();
    } catch (const UserError& error) {
      played.result.status = Status::error;
      played.result.errors = error.diagnostics();
    }
    played.result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    if (is_bad(played.result.status) && !variant.changes.empty()) {
      played.result.repeat = repeat_command(result_.path, settings_.overrides, variant) +
                             settings_.engine->profile().options;
    }
    return played;
  }

  VariantRun run_variant(std::size_t index) const {
    return with_variant(index, [&](const Scenario& scenario, VariantRun& played) {
      if (scenario.waits.empty()) {
        play(index, scenario, played);
      } else {
        play(index, settled(scenario, *settings_.engine), played);
      }
    });
  }

  void play(std::size_t index, const Scenario& scenario, VariantRun& played) const {
    CaseResult& result = played.result;
    const auto kept = golden_.find(result.variant);
    std::optional<GoldenWriter> writer;
    if (is_recording()) {
      writer.emplace(result.variant, usual_form(scenario, variants_));
    } else if (kept != golden_.end()) {
      writer.emplace(result.variant, kept->second.form, kept->second.end.tick);
    }
    RunSummary summary = writer ? run_scenario(scenario, *writer, *settings_.engine)
                                : run_scenario(scenario, *settings_.engine);
    add_to(summary, settings_.judge_level({result_.path, file_, index, scenario}));
    result.ticks = summary.last.tick;
    result.hash = summary.hash;
    if (is_recording()) {
      played.golden = writer->take();
    } else if (auto failure = writer ? compare(kept->second, writer->take())
                                     : missing_golden(result.variant)) {
      summary.failures.push_back(std::move(*failure));
    }
    summary.checked += writer ? 1U : 0U;
    const Status status = status_of(summary);
    result.status =
        status == Status::failed && !scenario.known_failure.empty() ? Status::known : status;
    result.failures = std::move(summary.failures);
    result.not_checked = std::move(summary.not_checked);
    if (!scenario.warning.empty()) {
      result.not_checked.push_back("the shapes of " + scenario.warning);
    }
    result.searches = std::move(summary.searches);
  }

  /// A known failure that has stopped failing would hide its own return.
  void find_stale_known_failure() {
    if (!scenario_.known_failure.empty() && status_of(result_) < Status::known) {
      CaseResult& first = result_.cases.front();
      first.status = Status::failed;
      first.failures = {{locate(find_member(file_.json(), "known_failure")->place),
                         "this known failure no longer fails",
                         {"a failure: " + printable(scenario_.known_failure),
                          R"(none; if it is fixed, remove "known_failure")"}}};
    }
  }

  std::optional<Failure> compare(const GoldenRun& kept, const std::string& text) const {
    Sources sources;
    const Golden actual = parse_golden(sources.add_text("", golden_heading() + text));
    return compare_with_golden(kept, actual.begin()->second, scenario_.golden.tolerance);
  }

  std::optional<Failure> missing_golden(const std::string& variant) const {
    if (golden_.empty() &&
        !(has_golden_ && scenario_.golden.use == GoldenSettings::Use::required)) {
      return std::nullopt;
    }
    return Failure{
        {path_text(golden_path_)},
        golden_.empty() ? "the scenario asks for a golden" : "the golden does not have this run",
        {"a recording" + (variant.empty() ? "" : " of " + printable(variant)),
         "none; `voxstep test --update` records one"}};
  }

  void keep_recording(std::string recording) {
    check_golden_size(recording.size(), R"(make the matrix smaller, or set "golden": false)");
    std::string old = old_golden_ != nullptr ? old_golden_->text : "";
    std::erase(old, '\r');
    result_.golden = old == recording ? GoldenUse::unchanged : GoldenUse::recorded;
    result_.new_golden = old == recording ? "" : std::move(recording);
  }

  /// A golden, or a run in one, that nothing is compared with any more.
  void find_stale_golden() {
    if (!has_golden_ && result_.path != "-" && is_there(golden_path_)) {
      result_.cases.push_back({.status = Status::orphaned});
    }
    for (const CaseResult& result : result_.cases) {
      golden_.erase(result.variant);
    }
    if (!golden_.empty() && settings_.overrides.empty()) {
      const auto& [label, run] = *golden_.begin();
      const Failure stale{locate(run.place),
                          "the golden has runs that the scenario does not",
                          {counted(std::ssize(golden_), "more run") + ", such as this one",
                           "none; `voxstep test --update` drops them"}};
      result_.cases.push_back({.status = Status::failed, .variant = label, .failures = {stale}});
    }
  }

  const ScenarioFile& file_;
  const Scenario& scenario_;
  const TestSettings& settings_;
  FileResult& result_;
  std::filesystem::path golden_path_;
  std::size_t variants_;
  bool has_golden_;
  Sources sources_;
  const Source* old_golden_ = nullptr;
  Golden golden_;
};

/// Whatever is wrong with a file is its own result, and does not stop the others.
FileResult result_of(const FoundFile& file, const std::function<void(FileResult&)>& work) {
  FileResult result{file.path};
  try {
    if (file.kind == FoundFile::Kind::orphaned_golden) {
      result.cases = {{.status = Status::orphaned}};
    } else {
      refuse_pipe(file.path);
      work(result);
    }
  } catch (const InputError& error) {
    result.cases = {case_from(error)};
    result.golden = GoldenUse::none;
  }
  return result;
}

}  // namespace

FileResult test_file(const FoundFile& file, const TestSettings& settings, Workers& workers) {
  const auto is_wanted = [&](const FileResult& result) {
    return passes_filters(settings.filters, path_text(file.path)) ||
           (!result.name.empty() && passes_filters(settings.filters, result.name));
  };
  FileResult result = result_of(file, [&](FileResult& tested) {
    const ScenarioFile opened = open_scenario(file.path, settings.overrides);
    tested.name = opened.scenario().name;
    tested.known_failure = opened.scenario().known_failure;
    if (is_wanted(tested)) {
      FileTest(opened, settings, tested).run(workers);
    }
  });
  return is_wanted(result) ? std::move(result) : FileResult{file.path};
}

FileResult check_file(const FoundFile& file, const Overrides& overrides, Workers& workers) {
  return result_of(file, [&](FileResult& checked) {
    // Overrides are for scenarios; a world file beside them is checked as it is.
    const auto opened = open_scenario_or_world(
        file.path, file.kind == FoundFile::Kind::world ? Overrides() : overrides);
    if (const auto* scenario = std::get_if<ScenarioFile>(&opened)) {
      checked.name = scenario->scenario().name;
      checked.warning = scenario->scenario().warning;
      FileTest(*scenario, {overrides, {}}, checked).check(workers);
    } else {
      checked.cases.emplace_back();
    }
  });
}

}  // namespace voxstep
