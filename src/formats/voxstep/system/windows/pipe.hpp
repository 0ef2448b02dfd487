#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "voxstep/system/windows/win32.hpp"

namespace voxstep::win32 {

/// This process's end of a pipe to a child. Windows cannot say when a pipe is ready, so a transfer
/// is started, waited for beside others, and then finished.
class Pipe {
 public:
  enum class Direction : std::uint8_t { to_child, from_child };

  /// Throws std::system_error.
  explicit Pipe(Direction direction);
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { close(); }

  /// It may be inherited.
  Handle take_childs_end() { return std::move(childs_end_); }
  bool is_open() const { return ours_ != nullptr; }
  /// What is set when the transfer is done; null if none is under way.
  HANDLE event() const { return is_busy_ ? done_.get() : nullptr; }

  // These two do nothing while a transfer is under way.
  void start_reading();
  void start_writing(std::string_view& unsent);
  /// The bytes of a transfer that is done. At the end of the stream, it closes the pipe.
  std::string_view finish();
  void close();

 private:
  void note_start(BOOL is_done);

  Handle ours_;
  Handle childs_end_;
  Handle done_;
  OVERLAPPED transfer_{};
  std::string bytes_;
  bool is_busy_ = false;
};

}  // namespace voxstep::win32
