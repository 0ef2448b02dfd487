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

  void start_reading();
  /// What has come, if anything. A read is not left waiting, since the thread that started it may
  /// end. At the end of the stream, it closes the pipe.
  std::string_view finish_reading();
  /// Does nothing while the last write is under way.
  void start_writing(std::string_view& unsent);
  void check_writing();
  void close();

 private:
  void note_start(BOOL is_done);
  /// Cancels the transfer unless it is done, and says how many bytes it moved.
  DWORD settle();

  Handle ours_;
  Handle childs_end_;
  Handle done_;
  OVERLAPPED transfer_{};
  std::string bytes_;
  bool is_busy_ = false;
};

}  // namespace voxstep::win32
