#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/run/input_source.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep {

/// Is shown a run as it goes: each tick's input, its events, then its state. The default keeps
/// nothing.
class Recorder : public Listener {
 public:
  virtual void on_input(const Input& /*input*/) {}
  virtual void on_tick(Observation& /*now*/) {}
  /// Follows the last `on_tick`.
  virtual void on_end(Observation& /*now*/) {}
};

struct EventCount {
  std::string_view name;
  std::int64_t count;
};

struct RunSummary : Judgement {
  Player last;  ///< The player after the last tick.
  double seconds = 0;
  std::uint64_t hash = 0;
  Odometer odometer{last};
  std::vector<EventCount> events;  ///< The types that occurred, in the order of EventType.
  std::size_t expectations = 0;
  Mechanics left_out;  ///< Those that it touched.
};

/// Plays the whole scenario and judges it, in memory that does not grow with its length. A route is
/// settled first, if it has not been. Expectations on the level are not about the run, and are for
/// the caller to add. It throws as the engine does.
RunSummary run_scenario(const Scenario& scenario, const Engine& engine = built_in_engine());
RunSummary run_scenario(const Scenario& scenario, Recorder& recorder,
                        const Engine& engine = built_in_engine());
/// The same with other inputs, which may end it sooner than its script would. `recorder` may be
/// null.
RunSummary run_scenario(const Scenario& scenario, InputSource& inputs, Recorder* recorder,
                        const Engine& engine);

/// The input of a settled route that ran out of time, if one did.
std::optional<Failure> route_failure(const Scenario& scenario);

// run_folder.cpp
constexpr auto run_folder_files =
    std::to_array<std::string_view>({"trajectory.csv", "events.jsonl", "summary.json"});
/// A route's run has this too: a scenario with the inputs that it used.
constexpr std::string_view played_file = "played.json";

/// Runs the settled scenario of `file` into those files. The files of an earlier run stay as they
/// are until all the new ones are whole.
RunSummary run_into_folder(const ScenarioFile& file, const Scenario& scenario,
                           const std::filesystem::path& folder, const Engine& engine,
                           Judgement of_level = {});

/// Runs the scenario with its trajectory going to standard output.
RunSummary run_into_stdout(const Scenario& scenario, const Engine& engine);

/// What became of one run among many.
enum class Outcome : std::uint8_t { not_run, invalid, failed, passed };

}  // namespace voxstep
