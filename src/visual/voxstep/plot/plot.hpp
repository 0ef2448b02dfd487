#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxstep/diff/run_source.hpp"
#include "voxstep/judge/judge.hpp"

namespace voxstep {

struct PlottedRun {
  std::string label;
  const RunSource* source = nullptr;
  const Engine* engine = &built_in_engine();
  std::filesystem::path events_file{};  ///< For a trace that has one beside it.
};

struct PlotSettings {
  std::vector<const Column*> columns{};  ///< If empty, the usual ones.
  TickWindow window = all_ticks;
  Tolerances tolerances{0};  ///< Within which a later run has not yet left the first.
  /// To mark in place of the first run's own, as when a golden failed.
  std::optional<std::vector<Failure>> failures{};
  std::optional<double> cut_height{};  ///< The blocks above it are left out.
};

/// An SVG picture of one run or more. Throws InputError.
std::string plot_svg(std::span<const PlottedRun> runs, const PlotSettings& settings);

}  // namespace voxstep
