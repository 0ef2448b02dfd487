#include "voxstep/text/encoding.hpp"

#include <algorithm>

#include "voxstep/system/conversion.hpp"

namespace voxstep {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// Told by the mark or, without one, by where an ASCII first character has its zero bytes.
std::optional<Encoding> wide_encoding(std::string_view bytes) {
  if (bytes.size() < 4) {
    return std::nullopt;
  }
  if (bytes.starts_with("\0\0"sv)) {
    return Encoding::utf32be;
  }
  if (bytes.starts_with("\xfe\xff") || bytes[0] == '\0') {
    return Encoding::utf16be;
  }
  if (bytes.starts_with("\xff\xfe") || bytes[1] == '\0') {
    return bytes.substr(2, 2) == "\0\0"sv ? Encoding::utf32le : Encoding::utf16le;
  }
  return std::nullopt;
}

bool is_utf8(const std::string& bytes) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  return std::ranges::all_of(bytes, is_ascii) || to_utf8(bytes, Encoding::utf8);
}

}  // namespace

bool is_wide_text(std::string_view bytes) { return wide_encoding(bytes).has_value(); }

std::optional<std::string> decode_text(const std::string& bytes) {
  std::optional<std::string> text;
  if (const auto encoding = wide_encoding(bytes)) {
    text = to_utf8(bytes, *encoding);
  } else if (is_utf8(bytes)) {
    text = bytes;
  } else if (!bytes.starts_with(utf8_mark)) {
    text = to_utf8(bytes, Encoding::windows1252);
  }
  while (text && text->starts_with(utf8_mark)) {
    text->erase(0, utf8_mark.size());
  }
  return text;
}

}  // namespace voxstep
