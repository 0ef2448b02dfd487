#pragma once

#include <filesystem>
#include <string>

#include "voxstep/scenario/load.hpp"
#include "voxstep/scenario/matrix.hpp"

namespace voxstep {

/// The shell command that plays one variant of a scenario again, from the current folder.
std::string repeat_command(const std::filesystem::path& path, const Overrides& overrides,
                           const Variant& variant);

}  // namespace voxstep
