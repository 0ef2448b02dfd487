#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace voxstep::cli {

void print(std::string_view text);
void print_diagnostic(std::string_view text);
/// Nothing for empty text, or for the same warning again.
void print_warning(const std::string& text);

enum class Color : std::uint8_t { red = 31, green = 32, yellow = 33 };

/// For standard output: in colour if that is a terminal and NO_COLOR is not set.
std::string in_color(Color color, std::string_view text);

/// One line on standard error that is rewritten as work goes on, if that is a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// It redraws ten times a second at most.
  void show(std::string_view text);
  /// Before anything else is printed.
  void clear();

 private:
  bool enabled_;
  std::size_t width_ = 0;
  std::chrono::steady_clock::time_point drawn_at_;
};

}  // namespace voxstep::cli
