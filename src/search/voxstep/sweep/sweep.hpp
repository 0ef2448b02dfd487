#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep {

constexpr double max_sweep_runs = 1e7;

/// Adds the axis of a `--vary`: PATH=FROM:TO, with :STEP if that is not 1, or PATH=LIST. The places
/// of its values are kept in `sources`. Throws InputError.
void add_varied(const std::string& argument, Sources& sources, Matrix& grid);

/// A value as a cell of a table or the label of an axis: text is itself, with no quotes added.
std::string value_label(const JsonValue& value);

/// The numbers that a row has of a run.
constexpr auto sweep_measures = std::to_array<std::string_view>(
    {"x", "y", "z", "vx", "vy", "vz", "on_ground", "health", "ticks", "apex", "air_time"});

struct SweepSettings {
  Shard shard{};
  std::size_t measure = 0;  ///< The index in `sweep_measures` of the one to keep.
  const Engine* engine = &built_in_engine();
};

/// Each list has an entry for every variant of the grid.
struct SweepResult {
  std::vector<Outcome> outcomes;
  std::vector<double> measures;
  std::optional<InputError> first_error{};
  std::set<std::string> left_out{};  ///< What the variants say that the engine is not told.
};

/// Hears the CSV piece by piece, in the grid's order, with how many runs are done.
using SweepListener = std::function<void(std::string_view csv, std::uint64_t done)>;

/// A variant that is not a valid scenario has a row that says why. If none is, it throws
/// InputError.
SweepResult run_sweep(const ScenarioFile& file, const Matrix& grid, const SweepSettings& settings,
                      Workers& workers, const SweepListener& listener);

// reports.cpp
/// The counts, and the passing ranges in words.
std::string sweep_text(const Scenario& scenario, const Matrix& grid, const SweepResult& result);
std::string sweep_json(const Matrix& grid, const SweepResult& result);

}  // namespace voxstep
