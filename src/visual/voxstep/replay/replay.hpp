#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxstep/run/run.hpp"

namespace voxstep {

/// More would make a page that is slow to open.
constexpr Ticks max_replay_ticks = 100'000;

struct ReplayPage {
  std::string html;
  TickWindow ticks;
};

/// One HTML file that needs nothing else. Of a window that is too long, it holds the part around
/// the first failure, or else the start. `failures` are those of the run, and any from its golden.
/// The blocks above `cut_height` are left out.
ReplayPage replay_page(const Scenario& scenario, const Engine& engine,
                       const std::vector<Failure>& failures, TickWindow window = all_ticks,
                       std::optional<double> cut_height = {});

}  // namespace voxstep
