#include "voxstep/trace/lines.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/format.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/text/encoding.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

Lines::Lines(const std::filesystem::path& path, const Place& named_at) : file_(path, named_at) {
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
    check_size(size);
  }
  read_block();
  if (buffer_.starts_with("PK\x03\x04") || buffer_.starts_with("\xd0\xcf\x11\xe0")) {
    fail("it is a workbook or an archive, not text", "save the sheet as CSV");
  }
  if (!is_wide_text(buffer_)) {
    return;
  }
  while (read_block()) {
  }
  auto text = decode_text(buffer_);
  if (!text) {
    fail("it is not text", "save the file as UTF-8");
  }
  buffer_ = std::move(*text);
}

void Lines::check_size(std::uintmax_t bytes) const {
  if (bytes > max_trace_bytes) {
    fail(fmt::format("it is over the limit of {} GiB", max_trace_bytes >> 30U));
  }
}

bool Lines::read_block() {
  buffer_.erase(0, std::exchange(taken_, 0));
  if (buffer_.size() > max_file_bytes) {
    fail(fmt::format("a line, or a file in UTF-16, is over the limit of {} MiB",
                     max_file_bytes >> 20U));
  }
  const std::size_t count = file_.read_block(buffer_);
  check_size(bytes_read_ += count);
  return count > 0;
}

bool Lines::read_line(Line& line) {
  std::size_t length = 0;
  unsigned all_bits = 0;
  // The last byte waits for the next block, since it may be half of a CR LF.
  for (bool more = true;; more = read_block()) {
    const std::size_t available = buffer_.size() - taken_;
    const char* start = buffer_.data() + taken_;
    for (; length < available && start[length] != '\n' && start[length] != '\r'; ++length) {
      all_bits |= static_cast<unsigned char>(start[length]);
    }
    if (length + 1 < available || !more) {
      break;
    }
  }
  if (taken_ == buffer_.size()) {
    return false;
  }
  line.text.assign(buffer_, taken_, length);
  line.number = ++lines_read_;
  taken_ = std::min(buffer_.size(),
                    taken_ + length + (buffer_.compare(taken_ + length, 2, "\r\n") == 0 ? 2 : 1));
  if (all_bits >= 0x80) {
    line.text = decode_text(line.text).value_or(printable(line.text));
  }
  return true;
}

const Line* Lines::peek(std::size_t ahead) {
  for (Line line; ahead_.size() <= ahead && read_line(line);) {
    ahead_.push_back(line);
  }
  return ahead < ahead_.size() ? &ahead_[ahead] : nullptr;
}

bool Lines::next(Line& line) {
  if (ahead_.empty()) {
    return read_line(line);
  }
  line = std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

std::string Lines::rest() {
  std::string text;
  for (Line line; next(line);) {
    text += line.text + '\n';
    if (text.size() > max_file_bytes) {
      fail(fmt::format("it is over the limit of {} MiB", max_file_bytes >> 20U));
    }
  }
  return text;
}

Source Lines::source_of(const Line& line) const {
  return {name(), line.text, {}, false, {0}, line.number - 1};
}

void Lines::fail(const Line& line, std::size_t offset, std::string message,
                 std::string help) const {
  const Source source = source_of(line);
  throw InputError({&source, offset}, std::move(message), std::move(help));
}

}  // namespace voxstep
