#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>

namespace voxstep::win32 {

struct CloseIt {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseIt>;

/// Empty for either of the values that Windows' functions fail with.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);  // NOLINT(*-int-to-ptr)
}

[[noreturn]] inline void fail(const char* what = "", DWORD code = GetLastError()) {
  throw std::system_error(static_cast<int>(code), std::system_category(), what);
}

/// What is not valid becomes U+FFFD. With a strict flag, the result is then empty.
std::wstring widen(std::string_view text, UINT code_page = CP_UTF8, DWORD flags = 0);
std::string narrow(std::wstring_view text, DWORD flags = 0);

}  // namespace voxstep::win32
