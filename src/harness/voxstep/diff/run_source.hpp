#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <variant>

#include "voxstep/maps/doors.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {

/// A run that a user named: a scenario to play, or a trace of one that was played.
using RunSource = std::variant<Scenario, Trace>;

/// Tells the two apart by their text. A folder stands for its trajectory.csv, and `-` for standard
/// input. The overrides apply to a scenario. Throws InputError.
/// With `as_level`, a map or a world file is taken too, as `open_level` takes it.
RunSource open_run(const std::filesystem::path& path, const Overrides& overrides,
                   std::optional<Doors> as_level = {});

/// Numbers the rows of the traces, taking the tick rate from any run that knows it.
void number_rows(std::span<RunSource> runs);

inline bool has_column(const RunSource& run, const Column& column) {
  const auto* trace = std::get_if<Trace>(&run);
  return trace == nullptr || trace->has(column);
}

/// Steps through the ticks of either kind, starting on the first.
class RunCursor {
 public:
  /// The engine plays it if it is a scenario.
  explicit RunCursor(const RunSource& run, const Engine& engine = built_in_engine());

  bool finished() const { return finished_; }
  Ticks tick() const { return playback_ ? playback_->tick() : trace_->ticks()[row_]; }
  std::optional<Datum> read(const Column& column) {
    return playback_ ? column.read(playback_->now()) : trace_->at(row_, column);
  }
  /// On the last tick, it stays there and is finished.
  void advance();

 private:
  std::optional<Playback> playback_;
  const Trace* trace_;
  std::size_t row_ = 0;
  bool finished_ = false;
};

}  // namespace voxstep
