
#include "voxstep/trace/lines.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "voxstep/json/diagnostic.hpp"
#include "voxstep/text/encoding.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

Lines::Lines(const std::filesystem::path& path, const Place& named_at)
    : name_(path == "-" ? "<stdin>" : path.string()),
      named_at_(named_at),
      opened_(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose),
      file_(path == "-" ? stdin : opened_.get()) {
  if (file_ == nullptr) {
    fail(std::generic_category().message(errno));
  }
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size);
      !no_size && size > max_trace_bytes) {
    fail(fmt::format("it is over the limit of {} GiB", max_trace_bytes >> 30U));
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

bool Lines::read_block() {
  constexpr std::size_t block = 1 << 16;
  buffer_.erase(0, std::exchange(taken_, 0));
  const std::size_t before = buffer_.size();
  if (before > max_file_bytes) {
    fail(fmt::format("a line, or a file in UTF-16, is over the limit of {} MiB",
                     max_file_bytes >> 20U));
  }
  buffer_.resize(before + block);
  const std::size_t count =
      std::feof(file_) != 0 ? 0 : std::fread(&buffer_[before], 1, block, file_);
  buffer_.resize(before + count);
  if (std::ferror(file_) != 0) {
    fail(std::generic_category().message(errno));
  }
  if ((bytes_read_ += count) > max_trace_bytes) {
    fail(fmt::format("it is over the limit of {} GiB", max_trace_bytes >> 30U));
  }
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
  return {name_, line.text, {}, false, {0}, line.number - 1};
}

void Lines::fail(const Line& line, std::size_t offset, std::string message,
                 std::string help) const {
  const Source source = source_of(line);
  throw InputError({&source, offset}, std::move(message), std::move(help));
}

void Lines::fail(std::string_view cause, std::string help) const {
  throw InputError(named_at_, fmt::format("cannot read \"{}\": {}", printable(name_), cause),
                   std::move(help));
}

}  // namespace voxstep
