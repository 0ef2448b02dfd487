#include "voxstep/run/reports.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/trajectory_writer.hpp"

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

}  // namespace

RunSummary run_into_folder(const Scenario& scenario, const std::filesystem::path& folder,
                           const Engine& engine, Judgement of_level) {
  make_folder(folder);
  const auto& [trajectory_name, events_name, summary_name] = run_folder_files;
  OutputSet files;
  OutputFile& trajectory = files.add(folder / trajectory_name);
  OutputFile& events = files.add(folder / events_name);
  OutputFile& summary_file = files.add(folder / summary_name);
  FolderWriter writer(trajectory, events, scenario.record);
  RunSummary summary = run_scenario(scenario, writer, engine);
  add_to(summary, std::move(of_level));
  summary_file.write(summary_json(scenario, summary));
  files.publish();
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
