#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/engine_options.hpp"
#include "cli/map_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/solve/solve.hpp"

namespace voxstep::cli {

/// The options that `solve` and `reach` share.
class SearchOptions {
 public:
  /// A command's own options, and then these. `usual_budget` goes into the help.
  std::vector<Option> added_to(std::vector<Option> options, const std::string& usual_budget);

  /// The level without its placement, so that every place is as it is written.
  ScenarioFile open(const Path& path, const Overrides& overrides) const;
  SolveSettings settings(const std::optional<std::string>& goal, const Scenario& scenario);
  std::size_t jobs() const { return parallel_.jobs(); }
  MapOptions& map() { return map_; }

 private:
  std::optional<double> within_;
  std::vector<std::string> avoid_;
  std::vector<std::string> hazards_;
  std::optional<std::string> allow_;
  std::optional<Ticks> budget_;
  std::optional<std::string> seed_;
  MapOptions map_;
  ParallelOptions parallel_;
  EngineOptions engine_;
};

}  // namespace voxstep::cli
