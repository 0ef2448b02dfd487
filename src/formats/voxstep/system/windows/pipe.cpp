#include "voxstep/system/windows/pipe.hpp"

#include <atomic>
#include <utility>

#include <fmt/format.h>

namespace voxstep::win32 {
namespace {

constexpr DWORD pipe_size = 1U << 16U;

}  // namespace

Pipe::Pipe(Direction direction) : done_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
  // Only a named pipe can be waited on with a timeout.
  static std::atomic<unsigned> count = 0;
  const std::wstring name =
      widen(fmt::format(R"(\\.\pipe\voxstep-{}-{})", GetCurrentProcessId(), ++count));
  const bool is_input = direction == Direction::to_child;
  const DWORD access = is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  ours_ = owned(CreateNamedPipeW(name.c_str(),
                                 access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_size, pipe_size, 0, nullptr));
  // Runtimes such as Node's read and set the mode of their standard streams.
  const DWORD childs_access =
      is_input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
  if (ours_) {
    childs_end_ =
        owned(CreateFileW(name.c_str(), childs_access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  }
  if (!done_ || !childs_end_) {
    fail("cannot make a pipe");
  }
  transfer_.hEvent = done_.get();
}

void Pipe::note_start(BOOL is_done) {
  is_busy_ = is_done != 0 || GetLastError() == ERROR_IO_PENDING;
  if (!is_busy_) {
    ours_.reset();
  }
}

DWORD Pipe::settle() {
  DWORD count = 0;
  if (std::exchange(is_busy_, false)) {
    CancelIoEx(ours_.get(), &transfer_);
    if (GetOverlappedResult(ours_.get(), &transfer_, &count, TRUE) == 0 &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
      ours_.reset();
    }
  }
  return count;
}

void Pipe::start_reading() {
  if (is_open()) {
    bytes_.resize(pipe_size);
    note_start(ReadFile(ours_.get(), bytes_.data(), pipe_size, nullptr, &transfer_));
  }
}

std::string_view Pipe::finish_reading() { return std::string_view(bytes_).substr(0, settle()); }

void Pipe::start_writing(std::string_view& unsent) {
  if (is_open() && !is_busy_ && !unsent.empty()) {
    bytes_ = unsent.substr(0, pipe_size);
    unsent.remove_prefix(bytes_.size());
    note_start(WriteFile(ours_.get(), bytes_.data(), static_cast<DWORD>(bytes_.size()), nullptr,
                         &transfer_));
  }
}

void Pipe::check_writing() {
  if (is_busy_ && WaitForSingleObject(done_.get(), 0) == WAIT_OBJECT_0) {
    settle();
  }
}

void Pipe::close() {
  settle();
  ours_.reset();
}

}  // namespace voxstep::win32
