#pragma once

#include <cstdio>
#include <deque>
#include <filesystem>
#include <optional>
#include <string_view>

#include "voxstep/io/errors.hpp"
#include "voxstep/system/partial_file.hpp"

namespace voxstep {

/// Throws InputError if the path is to blame, and otherwise MachineError.
void make_folder(const std::filesystem::path& path);

/// A file that takes its name only when it is whole; until then it is a PartialFile, and whatever
/// had the name is untouched. A symbolic link stays, and the file that it leads to is written.
/// It throws as make_folder does.
class OutputFile {
 public:
  /// `-` is standard output. Its folder is made if need be.
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  /// Finds out whether all was written.
  void finish();
  /// Finishes it, if need be, and gives it its name.
  void publish();

 private:
  friend class OutputSet;

  std::filesystem::path path_;
  std::optional<PartialFile> partial_;  ///< None if written in place, and once published.
  std::FILE* file_ = stdout;
};

/// Files that belong together, and so must never be found beside those of another run.
class OutputSet {
 public:
  /// Throws InputError if something else is writing that file, and otherwise as OutputFile does.
  OutputFile& add(const std::filesystem::path& path);
  /// The files of an earlier set stay as they are until all the new ones are whole.
  void publish();

 private:
  std::deque<OutputFile> files_;
};

/// A whole file, or standard output, in one go.
void write_text(const std::filesystem::path& path, std::string_view text);

}  // namespace voxstep
