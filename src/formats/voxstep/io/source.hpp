#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace voxstep {

constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;

/// Text that a user wrote, as UTF-8, kept so that messages can quote it.
struct Source {
  std::string name;
  std::string text;
  std::filesystem::path folder;  ///< What paths in it are relative to.
  bool is_argument = false;      ///< From the command line: the name says it all.
  std::vector<std::size_t> line_starts;
  std::size_t lines_before = 0;  ///< If the text is one part of a file that is read as a stream.
  /// Up to each KiB of the text, so that a column on one endless line is quickly found.
  std::vector<std::size_t> character_counts{0};
};

/// A byte in a Source, or nowhere.
struct Place {
  const Source* source = nullptr;
  std::size_t offset = 0;
};

/// A Place worked out for a message. Lines and columns count from 1; 0 is "not in a file".
struct Location {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
  std::string excerpt{};  ///< The line, printable, and cut to the part that matters if long.
  std::size_t caret = 0;  ///< Characters into the excerpt.
};

Location locate(const Place& place);

/// A path that a file names, which may have been typed on Windows. Throws InputError if it leads
/// to something that could make the run wait, such as a pipe, or to a folder.
std::filesystem::path path_named(const std::string& written, const Place& place);
/// The same, but it may be a folder.
std::filesystem::path file_or_folder_named(const std::string& written, const Place& place);

/// Owns the sources that Places point into.
class Sources {
 public:
  Sources() = default;
  /// Keeps `parent` alive, for values that were parsed from it.
  explicit Sources(std::shared_ptr<const Sources> parent) : parent_(std::move(parent)) {}
  const Source& add_text(std::string name, std::string text, std::filesystem::path folder = {});
  const Source& add_argument(std::string argument);
  /// Whether it or its parent has read this file.
  bool has_read(const std::filesystem::path& path) const;
  /// `-` is standard input. Throws InputError, at `named_at` if the path came from a file.
  const Source& add_file(const std::filesystem::path& path, const Place& named_at = {});

 private:
  std::shared_ptr<const Sources> parent_;
  std::deque<Source> sources_;
};

}  // namespace voxstep
