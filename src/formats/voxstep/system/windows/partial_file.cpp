#include "voxstep/system/partial_file.hpp"

#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>

#include "voxstep/system/windows/win32.hpp"

namespace voxstep {
namespace {

/// A virus scanner or an indexer holds a new file for a moment. Gives the last error, or 0.
template <class Attempt>
DWORD with_patience(Attempt attempt) {
  for (int tries = 1; !attempt(); ++tries) {
    const DWORD error = GetLastError();
    if (tries == 20 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
      return error;
    }
    Sleep(25);
  }
  return ERROR_SUCCESS;
}

}  // namespace

void PartialFile::check_target() const {
  const DWORD attributes = GetFileAttributesW(target_.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) {
    return;
  }
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
    win32::fail("", ERROR_ACCESS_DENIED);
  }
  // Any open handle stops a rename over the file, whatever it shares.
  const auto has_it_alone = [&] {
    return win32::owned(CreateFileW(target_.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0,
                                    nullptr)) != nullptr;
  };
  if (with_patience(has_it_alone) == ERROR_SHARING_VIOLATION) {
    throw FileInUse();
  }
}

bool PartialFile::create(bool /*replaces*/) {
  // Its lock is that it is open, and not shared for writing.
  win32::Handle file = win32::owned(
      CreateFileW(path_.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                  CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
  if (!file) {
    const DWORD error = GetLastError();
    has_rival_ = has_rival_ || error == ERROR_SHARING_VIOLATION;
    if (error == ERROR_SHARING_VIOLATION ||
        GetFileAttributesW(path_.c_str()) != INVALID_FILE_ATTRIBUTES) {
      return false;
    }
    win32::fail("", error);
  }
  descriptor_ = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()), _O_NOINHERIT);
  if (descriptor_ < 0) {
    win32::fail("", ERROR_TOO_MANY_OPEN_FILES);
  }
  static_cast<void>(file.release());
  return true;
}

PartialFile::PartialFile(std::filesystem::path target) : target_(std::move(target)) {
  check_target();
  const SignalsHeld held;
  int number = 0;
  do {
    (path_ = target_) += fmt::format(".{}.partial", ++number);
  } while (!create(false));
  cleanup_ = remove_on_signal(path_);
}

PartialFile::~PartialFile() {
  const SignalsHeld held;
  if (std::exchange(cleanup_, nullptr)) {
    DeleteFileW(path_.c_str());
  }
  _close(descriptor_);
}

std::FILE* PartialFile::open_stream() const {
  const int copy = _dup(descriptor_);
  return copy < 0 ? nullptr : _fdopen(copy, "wb");
}

void PartialFile::replace_target() {
  const SignalsHeld held;
  const DWORD error = with_patience(
      [&] { return MoveFileExW(path_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING) != 0; });
  if (error != ERROR_SUCCESS) {
    check_target();
    win32::fail("", error);
  }
  cleanup_.reset();
}

}  // namespace voxstep
