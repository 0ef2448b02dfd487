#include "voxstep/system/files.hpp"

#include <algorithm>
#include <cerrno>
#include <set>

#include "voxstep/base/names.hpp"
#include "voxstep/system/windows/win32.hpp"
#include "voxstep/text/wildcard.hpp"

namespace voxstep {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = 32768;

std::FILE* open_stream_at(const fs::path& path, const wchar_t* mode) {
  std::FILE* stream = _wfopen(path.c_str(), mode);
  if (stream == nullptr) {
    std::error_code ignored;
    const int cause = errno;
    errno = fs::is_directory(path, ignored) ? EISDIR : cause;
  }
  return stream;
}

/// As a shell would, it leaves out the names that start with a dot unless the pattern does.
void add_matches(const fs::path& folder, const std::string& pattern, std::set<fs::path>& matches) {
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string name = path_text(entry->path().filename());
    if (name.starts_with('.') == pattern.starts_with('.') &&
        matches_wildcards(lower_case(pattern), lower_case(name))) {
      matches.insert(folder / entry->path().filename());
    }
  }
}

std::set<fs::path> matches_of(const fs::path& pattern) {
  // What comes before the first wildcard is taken whole, since a server's name is no folder.
  const std::wstring& text = pattern.native();
  const std::size_t fixed = text.find_last_of(L"\\/:", text.find_first_of(L"*?")) + 1;
  std::set<fs::path> found{text.substr(0, fixed)};
  for (const fs::path& part : fs::path(text.substr(fixed))) {
    std::set<fs::path> next;
    for (const fs::path& folder : found) {
      if (std::error_code ignored; part.native().find_first_of(L"*?") != std::wstring::npos) {
        add_matches(folder, path_text(part), next);
      } else if (fs::exists(folder / part, ignored)) {
        next.insert(folder / part);
      }
    }
    found = std::move(next);
  }
  return found;
}

/// Where an open file really is. Empty, if it is not on a disk.
std::wstring final_path(HANDLE file) {
  std::wstring path(longest_path, L'\0');
  path.resize(GetFileType(file) == FILE_TYPE_DISK
                  ? GetFinalPathNameByHandleW(file, path.data(), longest_path, FILE_NAME_NORMALIZED)
                  : 0);
  return path;
}

/// MinGW's fs::absolute drops one of the two separators that start a server's or a device's name.
fs::path full_path(const fs::path& path) {
  std::wstring full(longest_path, L'\0');
  const DWORD length = GetFullPathNameW(path.c_str(), longest_path, full.data(), nullptr);
  return length > 0 && length < longest_path ? fs::path(full.substr(0, length)) : path;
}

/// The drive of a full path, or its server and share, which MinGW takes for folders.
std::string volume_of(const fs::path& path) {
  const std::string text = lower_case(path_text(path));
  return text.substr(0, text.find('/', text.starts_with("//") ? text.find('/', 2) + 1 : 0));
}

}  // namespace

std::string path_text(const fs::path& path) {
  std::string text = win32::narrow(path.native());
  // The form for long paths takes no other separator.
  if (!text.starts_with(R"(\\?\)")) {
    std::ranges::replace(text, '\\', '/');
  }
  return text;
}

fs::path path_from(std::string_view text) { return win32::widen(text); }

std::vector<fs::path> paths_meant_by(const std::string& argument) {
  const fs::path pattern = path_from(argument);
  const std::set<fs::path> matches = argument.find_first_of("*?") != std::string::npos
                                         ? matches_of(pattern)
                                         : std::set<fs::path>();
  return matches.empty() ? std::vector{pattern} : std::vector(matches.begin(), matches.end());
}

fs::path path_seen_from(const fs::path& folder, const fs::path& path) {
  const fs::path start = full_path(folder / ".");
  const fs::path end = full_path(path);
  return volume_of(start) == volume_of(end) ? end.lexically_proximate(start) : end;
}

// MinGW's fs::canonical follows no link or junction.
fs::path real_path(const fs::path& path) {
  const win32::Handle file = win32::owned(
      CreateFileW(path.c_str(), 0, 0, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  const fs::path real = file ? final_path(file.get()) : L"";
  // Some drivers, such as those of RAM disks, cannot say.
  std::error_code ignored;
  return real.empty() ? fs::canonical(path, ignored) : real;
}

// N keeps a controller from inheriting the file.
std::FILE* open_to_read(const fs::path& path) { return open_stream_at(path, L"rbN"); }

std::FILE* open_to_write(const fs::path& path) { return open_stream_at(path, L"wbN"); }

std::optional<fs::path> file_to_replace(const fs::path& path) {
  // The full name of NUL, CON or a pipe is a device's. Opening a pipe to ask would use it up.
  std::error_code ignored;
  if (full_path(path).native().starts_with(LR"(\\.\)") || fs::is_directory(path, ignored)) {
    return std::nullopt;
  }
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    return path;
  }
  const fs::path target = real_path(path);
  return target.empty() ? std::nullopt : std::optional(target);
}

bool is_standard_output(const fs::path& path) {
  const std::wstring output = final_path(GetStdHandle(STD_OUTPUT_HANDLE));
  return !output.empty() && real_path(path).native() == output;
}

}  // namespace voxstep
