#pragma once

#include <cstdio>
#include <exception>
#include <filesystem>

#include "voxstep/system/interrupts.hpp"

namespace voxstep {

/// Another program has the file open, on a system where that stops it from being replaced.
class FileInUse : public std::exception {};

/// The file that is written in place of `target` until it is whole: TARGET.N.partial, with the
/// lowest N that no other writer has. A writer holds a lock on its file, which the system drops
/// however the process ends, so one that a killed writer left is told apart and replaced.
/// Everything here throws std::system_error or FileInUse.
class PartialFile {
 public:
  /// Under POSIX it takes the mode of any file at `target`, and its owner where that is allowed.
  explicit PartialFile(std::filesystem::path target);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  /// Removes the file, unless it has replaced its target.
  ~PartialFile();

  const std::filesystem::path& target() const { return target_; }
  /// Whether another writer was at work on the same target when this one began.
  bool has_rival() const { return has_rival_; }
  /// For the caller to close, which leaves the lock held. Null, with errno set, if that fails.
  std::FILE* open_stream() const;
  /// Throws if the target cannot be replaced now. Windows replaces no open or read-only file.
  void check_target() const;
  void replace_target();

 private:
  /// Makes and locks the file at `path_`, unless that name is in use. Under POSIX, one that
  /// replaces a file is private until it has that file's mode.
  bool create(bool replaces);

  std::filesystem::path target_;
  std::filesystem::path path_;
  int descriptor_ = -1;
  bool has_rival_ = false;
  SignalCleanup cleanup_;  ///< Set for as long as `path_` names this file.
};

}  // namespace voxstep
