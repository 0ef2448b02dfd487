#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace voxstep {

struct FoundFile {
  enum class Kind : std::uint8_t { scenario, world, orphaned_golden, report };

  std::filesystem::path path;
  Kind kind = Kind::scenario;
};

/// The files named, and those in the folders named, each once and sorted. Below a named folder,
/// names that start with a dot are passed over. A folder that cannot be read is listed as a
/// scenario, so that it fails as one. Throws InputError for a path that does not exist.
std::vector<FoundFile> find_files(const std::vector<std::filesystem::path>& paths);

}  // namespace voxstep
