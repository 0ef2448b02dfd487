#include <fstream>
#include <system_error>

#include "voxstep/run/reports.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/trajectory_writer.hpp"
#include "voxstep/scenario/draft.hpp"

namespace voxstep {
namespace {

class FolderWriter final : public Recorder {
 public:
  FolderWriter(OutputFile& trajectory, OutputFile& events, const Extras& extras)
      : trajectory_(trajectory, extras), events_(events) {}

  void on_event(const Event& event) override { events_.write(event_json(event)); }
  void on_tick(Observation& now) override { trajectory_.on_tick(now); }

 private:
  TrajectoryWriter trajectory_;
  OutputFile& events_;
};

constexpr std::string_view played_description = "The inputs that a route used in one run.";

std::string played_text(const ScenarioFile& file, const PlayedRoute& route,
                        const std::filesystem::path& folder, const Engine& engine) {
  Json json{{"version", scenario_version}, {"description", played_description}};
  json.update(json_with_inputs(file, route.inputs, engine.profile().name, folder));
  return editable_document(json);
}

/// An earlier route's inputs would pass for this run's. Any other file of that name is the user's.
void remove_stale_inputs(const std::filesystem::path& path, const Scenario& scenario) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored) || depends_on(scenario, path)) {
    return;
  }
  std::string start(2 * played_description.size(), ' ');
  std::ifstream(path).read(start.data(), std::ssize(start));
  if (start.find(played_description) != std::string::npos) {
    std::filesystem::remove(path, ignored);
  }
}

}  // namespace

RunSummary run_into_folder(const ScenarioFile& file, const Scenario& scenario,
                           const std::filesystem::path& folder, const Engine& engine,
                           Judgement of_level) {
  make_folder(folder);
  const auto& [trajectory_name, events_name, summary_name] = run_folder_files;
  OutputSet files;
  OutputFile& trajectory = files.add(folder / trajectory_name);
  OutputFile& events = files.add(folder / events_name);
  if (scenario.played) {
    files.add(folder / played_file).write(played_text(file, *scenario.played, folder, engine));
  }
  OutputFile& summary_file = files.add(folder / summary_name);
  FolderWriter writer(trajectory, events, scenario.record);
  RunSummary summary = run_scenario(scenario, writer, engine);
  add_to(summary, std::move(of_level));
  summary_file.write(summary_json(scenario, summary));
  files.publish();
  if (!scenario.played) {
    remove_stale_inputs(folder / played_file, scenario);
  }
  return summary;
}

RunSummary run_into_stdout(const Scenario& scenario, const Engine& engine) {
  OutputFile file("-");
  TrajectoryWriter writer(file, scenario.record);
  RunSummary summary = run_scenario(scenario, writer, engine);
  file.publish();
  return summary;
}

}  // namespace voxstep
