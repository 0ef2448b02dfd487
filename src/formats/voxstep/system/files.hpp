#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace voxstep {

/// A path for a message or a report: in UTF-8, and with `/` between its parts on every system.
std::string path_text(const std::filesystem::path& path);

/// Text must become a path this way. On Windows, a path's own constructors do not take it for
/// UTF-8.
std::filesystem::path path_from(std::string_view text);

/// The paths that an argument names. Windows leaves `*` and `?` for each program to expand.
std::vector<std::filesystem::path> paths_meant_by(const std::string& argument);

/// Relative to the folder, unless it is on another drive.
std::filesystem::path path_seen_from(const std::filesystem::path& folder,
                                     const std::filesystem::path& path);

/// The full path, with every link followed. Empty, if nothing is there.
std::filesystem::path real_path(const std::filesystem::path& path);

/// As bytes. Null, with errno set, if that fails.
std::FILE* open_to_read(const std::filesystem::path& path);
std::FILE* open_to_write(const std::filesystem::path& path);

/// The file to put a new one in place of: `path`, or where its links lead. Nothing for a device or
/// a pipe, which is written as it is. Throws std::system_error.
std::optional<std::filesystem::path> file_to_replace(const std::filesystem::path& path);

/// Whether standard output is going to this file.
bool is_standard_output(const std::filesystem::path& path);

}  // namespace voxstep
