#include "voxstep/system/files.hpp"

#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

namespace voxstep {
namespace {

namespace fs = std::filesystem;

/// Renaming would replace a device or a pipe, or part a stream like /dev/stdout from its reader.
bool is_written_in_place(const fs::path& path) {
  std::error_code ignored;
  const fs::path folder = path.parent_path();
  return folder == "/dev" || folder == "/dev/fd" ||
         (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored));
}

}  // namespace

std::string path_text(const fs::path& path) { return path.native(); }

fs::path path_from(std::string_view text) { return text; }

std::vector<fs::path> paths_meant_by(const std::string& argument) { return {argument}; }

fs::path path_seen_from(const fs::path& folder, const fs::path& path) {
  return fs::proximate(fs::absolute(path), fs::absolute(folder / "."));
}

fs::path real_path(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

std::FILE* open_to_read(const fs::path& path) { return std::fopen(path.c_str(), "rb"); }

std::FILE* open_to_write(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }

std::optional<fs::path> file_to_replace(const fs::path& path) {
  // Links are followed one by one, since the last may lead to a file that is not there yet.
  constexpr int most_links = 40;
  fs::path file = path;
  for (int links = 0; !is_written_in_place(file); ++links) {
    std::error_code is_no_link;
    const fs::path next = fs::read_symlink(file, is_no_link);
    if (is_no_link) {
      return file;
    }
    if (links == most_links) {
      throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    }
    file = file.parent_path() / next;
  }
  return std::nullopt;
}

bool is_standard_output(const fs::path& path) {
  struct stat output {};
  struct stat named {};
  return fstat(STDOUT_FILENO, &output) == 0 && stat(path.c_str(), &named) == 0 &&
         output.st_dev == named.st_dev && output.st_ino == named.st_ino;
}

}  // namespace voxstep
