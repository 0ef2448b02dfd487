#pragma once

#include <filesystem>

namespace voxstep {

/// Whether the file is JSON that voxstep wrote and that is no scenario: a run's summary, a `--json`
/// report or a schema. Its name plays no part, and a file that is in any doubt is not one, so that
/// a broken scenario still fails.
bool is_saved_report(const std::filesystem::path& path);

}  // namespace voxstep
