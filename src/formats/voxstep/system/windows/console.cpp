#include "voxstep/system/console.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <io.h>

#include "voxstep/system/windows/win32.hpp"

namespace voxstep {
namespace {

HANDLE handle_of(std::FILE* stream) {
  return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// The C library calls a pipe whose reader has gone an invalid argument.
bool failed_write() {
  errno = errno == EINVAL ? EPIPE : errno;
  return false;
}

/// Takes one word by the rules of today's C runtime. CommandLineToArgvW and the runtime that MinGW
/// links have older ones, under which a doubled quote ends the quoting.
std::string take_word(std::string_view& line) {
  std::string word;
  for (bool is_quoted = false;
       !line.empty() && (is_quoted || (line[0] != ' ' && line[0] != '\t'));) {
    const std::size_t backslashes = std::min(line.find_first_not_of('\\'), line.size());
    if (!line.substr(backslashes).starts_with('"')) {
      const std::size_t plain = std::max<std::size_t>(backslashes, 1);
      word += line.substr(0, plain);
      line.remove_prefix(plain);
      continue;
    }
    word.append(backslashes / 2, '\\');
    line.remove_prefix(backslashes + 1);
    if (backslashes % 2 == 1) {
      word += '"';
    } else if (is_quoted && line.starts_with('"')) {
      word += '"';
      line.remove_prefix(1);
    } else {
      is_quoted = !is_quoted;
    }
  }
  return word;
}

}  // namespace

std::vector<std::string> program_arguments(int /*argc*/, const char* const* /*argv*/) {
  const std::string whole = win32::narrow(GetCommandLineW());
  std::string_view line = whole;
  take_word(line);
  std::vector<std::string> arguments;
  while (line.find_first_not_of(" \t") != std::string_view::npos) {
    line.remove_prefix(line.find_first_not_of(" \t"));
    arguments.push_back(take_word(line));
  }
  return arguments;
}

void use_binary_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    // Text mode takes Ctrl-Z for the end of what is typed.
    if (stream != stdin || _isatty(_fileno(stream)) == 0) {
      static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
    }
  }
}

bool is_terminal(std::FILE* stream) {
  const auto is_console = [](std::FILE* standard) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(standard), &mode) != 0;
  };
  static const bool output = is_console(stdout);
  static const bool errors = is_console(stderr);
  return stream == stdout ? output : stream == stderr && errors;
}

bool enable_escape_codes(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool write_to_stream(std::FILE* stream, std::string_view text) {
  if (!is_terminal(stream)) {
    return text.empty() || std::fwrite(text.data(), 1, text.size(), stream) == text.size() ||
           failed_write();
  }
  const std::wstring wide = win32::widen(text);
  DWORD written = 0;
  errno = EIO;
  return wide.empty() || WriteConsoleW(handle_of(stream), wide.data(),
                                       static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
}

bool flush_stream(std::FILE* stream) { return std::fflush(stream) == 0 || failed_write(); }

}  // namespace voxstep
