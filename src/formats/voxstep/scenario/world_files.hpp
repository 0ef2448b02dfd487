#pragma once

#include <filesystem>
#include <vector>

#include "voxstep/json/value.hpp"

namespace voxstep::detail {

/// Opens the world files of one scenario, each named by the one before.
class WorldFiles {
 public:
  explicit WorldFiles(Sources& sources) : sources_(sources) {}

  /// The world in the file at the path `name`. Throws InputError.
  JsonValue open(const JsonValue& name);

 private:
  Sources& sources_;
  std::vector<std::filesystem::path> opened_;
};

/// Throws InputError if the file says that it is of a version this build does not know.
void check_version(const JsonValue& file);
/// Whether a file is a world rather than a scenario.
bool is_world_file(const JsonValue& file);
/// For a file that is no scenario: throws InputError if it is a map, or is named as a trace.
void refuse_trace_or_map(const std::filesystem::path& path, const Sources& sources);

}  // namespace voxstep::detail
