#include "cli/artefacts.hpp"

#include <iterator>

#include <fmt/format.h>

#include "cli/level_evidence.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/plot/plot.hpp"
#include "voxstep/replay/replay.hpp"
#include "voxstep/route/route.hpp"

namespace voxstep::cli {
namespace {

/// The file's path without its suffix, kept from leading out of the folder.
std::filesystem::path stem_within(std::filesystem::path folder, const std::filesystem::path& file) {
  for (const std::filesystem::path& part : file.lexically_normal().relative_path()) {
    folder /= part == ".." ? "_" : part;
  }
  return folder.replace_extension();
}

}  // namespace

std::vector<std::filesystem::path> write_artefacts(const std::filesystem::path& stem,
                                                   const Scenario& scenario, const Engine& engine,
                                                   const std::vector<Failure>& failures) {
  const RunSource source = settled(scenario, engine);
  const std::array runs{PlottedRun{scenario.name, &source, &engine}};
  std::vector<std::filesystem::path> files{Path(stem) += ".svg", Path(stem) += ".html"};
  write_text(files[0], plot_svg(runs, {.failures = failures}));
  write_text(files[1], replay_page(std::get<Scenario>(source), engine, failures).html);
  return files;
}

std::vector<std::filesystem::path> write_suite_artefacts(const SuiteResult& suite,
                                                         const TestSettings& settings,
                                                         const std::filesystem::path& folder) {
  constexpr int most_variants = 4;
  std::vector<std::filesystem::path> written;
  for (const FileResult& file : suite.files) {
    // Standard input cannot be read again.
    if (file.path == "-" ||
        std::ranges::count(file.cases, Status::failed, &CaseResult::status) == 0) {
      continue;
    }
    const ScenarioFile opened = open_scenario(file.path, settings.overrides);
    // A test of the level alone has no run to show.
    if (const Scenario& whole = opened.scenario();
        whole.script.ticks() == 0 && std::ranges::any_of(whole.expectations, is_about_level)) {
      continue;
    }
    const Matrix& matrix = opened.scenario().matrix;
    const std::size_t variants =
        std::min(file.cases.size(), static_cast<std::size_t>(matrix.size()));
    int left = most_variants;
    for (std::size_t index = 0; index < variants && left > 0; ++index) {
      if (const CaseResult& result = file.cases[index]; result.status == Status::failed) {
        Scenario scenario = opened.with(matrix.variant(index).changes);
        scenario.name += result.variant.empty() ? "" : ", " + result.variant;
        const std::string suffix = result.variant.empty() ? "" : fmt::format(".{}", index + 1);
        std::ranges::copy(write_artefacts(stem_within(folder, file.path).concat(suffix), scenario,
                                          *settings.engine, result.failures),
                          std::back_inserter(written));
        --left;
      }
    }
  }
  return written;
}

Judgement SuiteLevelJudge::judge(const TestCase& tested) {
  const auto keep = [&](const LevelEvidence& evidence) -> std::string {
    if (!folder_) {
      return "--artefacts DIR saves the evidence";
    }
    const Variant variant = tested.file.scenario().matrix.variant(tested.variant);
    const std::string suffix = variant.label.empty() ? "" : fmt::format(".{}", tested.variant + 1);
    const ScenarioFile file = tested.file.changed(variant.changes);
    const std::scoped_lock lock(mutex_);
    return write_evidence(
        evidence, file,
        stem_within(*folder_, tested.path == "-" ? "stdin" : tested.path).concat(suffix + ".level"),
        written_);
  };
  return judge_level(tested.scenario, engine_, workers_, keep);
}

std::vector<std::filesystem::path> SuiteLevelJudge::written() {
  std::ranges::sort(written_);
  return written_;
}

}  // namespace voxstep::cli
