#include "voxstep/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <memory>

#include <iconv.h>

namespace voxstep {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

std::optional<std::string> convert(std::string bytes, const char* from, const char* to) {
  iconv_t opened = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    return std::nullopt;
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                    iconv_close);
  std::string converted;
  char* input = bytes.data();
  std::size_t input_left = bytes.size();
  std::array<char, 16384> block{};
  while (input_left > 0) {
    char* output = block.data();
    std::size_t output_left = block.size();
    const std::size_t result = iconv(converter.get(), &input, &input_left, &output, &output_left);
    if (result == static_cast<std::size_t>(-1) && errno != E2BIG) {
      return std::nullopt;
    }
    converted.append(block.data(), output);
  }
  return converted;
}

/// Told by the mark or, without one, by where an ASCII first character has its zero bytes.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.size() < 4) {
    return nullptr;
  }
  if (bytes.starts_with("\0\0"sv)) {
    return "UTF-32BE";
  }
  if (bytes.starts_with("\xfe\xff") || bytes[0] == '\0') {
    return "UTF-16BE";
  }
  if (bytes.starts_with("\xff\xfe") || bytes[1] == '\0') {
    return bytes.substr(2, 2) == "\0\0"sv ? "UTF-32LE" : "UTF-16LE";
  }
  return nullptr;
}

bool is_utf8(const std::string& bytes) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  return std::ranges::all_of(bytes, is_ascii) || convert(bytes, "UTF-8", "UTF-8");
}

}  // namespace

bool is_wide_text(std::string_view bytes) { return wide_encoding(bytes) != nullptr; }

std::optional<std::string> decode_text(const std::string& bytes) {
  std::optional<std::string> text;
  if (const char* encoding = wide_encoding(bytes)) {
    text = convert(bytes, encoding, "UTF-8");
  } else if (is_utf8(bytes)) {
    text = bytes;
  } else if (!bytes.starts_with(utf8_mark)) {
    text = convert(bytes, "WINDOWS-1252", "UTF-8");
  }
  while (text && text->starts_with(utf8_mark)) {
    text->erase(0, utf8_mark.size());
  }
  return text;
}

}  // namespace voxstep
