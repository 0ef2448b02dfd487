#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

#include "voxstep/io/errors.hpp"
#include "voxstep/io/interrupts.hpp"

namespace voxstep {

/// Throws InputError if the path is to blame, and otherwise MachineError.
void make_folder(const std::filesystem::path& path);

/// A file that takes its name only when it is whole; until then it is NAME.NUMBER.partial, and
/// whatever had the name is untouched. It throws as make_folder does.
class OutputFile {
 public:
  /// `-` is standard output.
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  /// Finds out whether all was written. Finish every file of a set before publishing any.
  void finish();
  /// Finishes it, if need be, and gives it its name.
  void publish();

 private:
  std::filesystem::path path_;
  std::filesystem::path partial_;  ///< Empty if written in place, and once published.
  std::filesystem::path target_;   ///< The path, or where it leads if it is a link.
  SignalCleanup cleanup_;
  std::FILE* file_ = stdout;
};

/// An OutputFile at a path that the user gave, whose folder is made if need be.
std::unique_ptr<OutputFile> create_output(const std::filesystem::path& path);

/// A whole file, or standard output, in one go. Its folder is made if need be.
void write_text(const std::filesystem::path& path, std::string_view text);

}  // namespace voxstep
