#include "voxstep/plot/artefacts.hpp"

#include <array>

#include "voxstep/output/output_file.hpp"
#include "voxstep/plot/plot.hpp"
#include "voxstep/plot/replay.hpp"

namespace voxstep {

std::vector<std::filesystem::path> write_artefacts(const std::filesystem::path& stem,
                                                   const Scenario& scenario, Controller* controller,
                                                   const std::vector<Failure>& failures) {
  const RunSource source = scenario;
  const std::array runs{PlottedRun{scenario.name, &source, controller}};
  std::vector<std::filesystem::path> files{stem.string() + ".svg", stem.string() + ".html"};
  write_text(files[0], plot_svg(runs, {.failures = failures}));
  write_text(files[1], replay_page(scenario, controller, failures).html);
  return files;
}

}  // namespace voxstep
