#include "cli/terminal.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "voxstep/io/output_file.hpp"
#include "voxstep/system/console.hpp"

namespace voxstep::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_smart_terminal(std::FILE* stream) {
  return is_terminal(stream) && environment("TERM") != "dumb";
}

}  // namespace

void print(std::string_view text) { write_text("-", text); }

void print_warning(const std::string& text) {
  static std::set<std::string> given;
  if (!text.empty() && given.insert(text).second) {
    print_diagnostic("voxstep: warning: " + text + "\n");
  }
}

void print_diagnostic(std::string_view text) {
  // If standard error fails, there is nowhere left to say so.
  static_cast<void>(write_to_stream(stderr, text) && flush_stream(stderr));
}

std::string in_color(Color color, std::string_view text) {
  static const bool wanted =
      is_smart_terminal(stdout) && environment("NO_COLOR").empty() && enable_escape_codes(stdout);
  return wanted ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(color), text)
                : std::string(text);
}

ProgressLine::ProgressLine() : enabled_(is_smart_terminal(stderr)) {}

void ProgressLine::show(std::string_view text) {
  if (!enabled_) {
    return;
  }
  const auto now = std::chrono::steady_clock::now();
  if (width_ == 0 || now - drawn_at_ >= std::chrono::milliseconds(100)) {
    // Spaces rub out the last line, so that it takes no escape codes.
    print_diagnostic(fmt::format("\r{:<{}}", text, std::max(width_, text.size())));
    width_ = std::max(width_, text.size());
    drawn_at_ = now;
  }
}

void ProgressLine::clear() {
  if (width_ > 0) {
    print_diagnostic("\r" + std::string(std::exchange(width_, 0), ' ') + "\r");
  }
}

}  // namespace voxstep::cli
