#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "voxstep/system/shell.hpp"

namespace voxstep {

/// One word of a command. It is printable, whatever bytes it stands for. cmd has no way to write an
/// unprintable character, and gets what `printable` shows for it.
std::string shell_word(std::string_view text, ShellKind shell = system_shell());

/// The same for a path, which must not be taken for an option.
std::string shell_path(const std::filesystem::path& path);

}  // namespace voxstep
