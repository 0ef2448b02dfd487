#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "voxstep/scenario/open_level.hpp"

namespace voxstep::cli {

/// The options of the commands that take a map as it is. Each lists those that it uses.
class MapOptions {
 public:
  /// In place of `scenario_option`.
  static Option level_option(Path& path);
  Option doors_option();
  Option crop_option();
  Option cut_option();

  /// These throw InputError.
  Doors doors() const;
  ScenarioFile open(const Path& path, const Overrides& overrides) const;
  std::optional<CellRange> crop() const;
  /// With the one that crops the map at `path`, if there is a crop.
  Overrides with_crop(const Path& path, Overrides overrides) const;
  /// In world units.
  std::optional<double> cut_height() const { return cut_height_; }

 private:
  std::optional<std::string> doors_;
  std::optional<std::string> crop_;
  std::optional<double> cut_height_;
};

}  // namespace voxstep::cli
