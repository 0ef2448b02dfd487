#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "voxstep/behaviour/testbed.hpp"

namespace voxstep {

/// What a player can do, in world units and seconds. A figure is missing if the player lacks the
/// mechanic, or has no limit in it.
struct Figures {
  using Figure = std::optional<double>;

  Figure walk_speed{};
  Figure sprint_speed{};
  Figure sneak_speed{};
  Figure stopping_distance{};
  Figure jump_height{};
  Figure air_time{};
  Figure coyote_time{};
  Figure step_height{};
  Figure ledge_without_jump{};
  Figure highest_ledge{};
  Figure longest_gap{};
  Figure safe_fall{};
};

struct FigureSpec {
  std::string_view name;
  Figures::Figure Figures::*figure;
  std::string_view meaning;
};

std::span<const FigureSpec> figure_specs();

enum class Fineness : std::uint8_t { whole_cells, thousandths };

/// Ledges and gaps are built of blocks, so only an engine that takes partial ones can be tried on
/// fractions of a cell.
inline Fineness finest_for(const Testbed& testbed) {
  return testbed.has(Ability::boxes) ? Fineness::thousandths : Fineness::whole_cells;
}

/// It plays scenes, and reads no parameter. It throws as the engine does, and EngineError if
/// another engine does not stand on a floor.
Figures measure(const Testbed& testbed, Fineness fineness);

/// One column of a report.
struct Measurement {
  std::string label;
  double tick_rate;
  Fineness fineness;
  Figures figures;
};

// reports.cpp
std::string measurements_text(std::span<const Measurement> columns);
std::string measurements_json(std::span<const Measurement> columns);

}  // namespace voxstep
