#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "voxstep/io/input_file.hpp"
#include "voxstep/io/source.hpp"

namespace voxstep {

/// Traces are read as streams, so they may be far larger than scenarios.
constexpr std::uintmax_t max_trace_bytes = std::uintmax_t{4} << 30U;

struct Line {
  std::string text;  ///< UTF-8, without its line ending.
  std::size_t number = 0;
};

/// The lines of a text file in any usual encoding. Everything here throws InputError.
class Lines {
 public:
  /// `-` is standard input.
  explicit Lines(const std::filesystem::path& path, const Place& named_at = {});

  const std::string& name() const { return file_.name(); }
  /// A line that `next` has not given yet, or null past the end.
  const Line* peek(std::size_t ahead = 0);
  bool next(Line& line);
  /// All that is left, if it is within the limit on a JSON file.
  std::string rest();

  /// The line alone, for messages that point into it.
  Source source_of(const Line& line) const;
  [[noreturn]] void fail(const Line& line, std::size_t offset, std::string message,
                         std::string help = {}) const;
  [[noreturn]] void fail(std::string_view cause, std::string help = {}) const {
    file_.fail(cause, std::move(help));
  }

 private:
  void check_size(std::uintmax_t bytes) const;
  bool read_block();
  bool read_line(Line& line);

  InputFile file_;
  std::uintmax_t bytes_read_ = 0;
  std::string buffer_;
  std::size_t taken_ = 0;
  std::size_t lines_read_ = 0;
  std::deque<Line> ahead_;
};

}  // namespace voxstep
