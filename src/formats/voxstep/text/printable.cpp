#include "voxstep/text/printable.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace voxstep {
namespace {

/// Whether a byte of UTF-8 continues a character rather than starts one.
constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// A file's name, or a program's output, can hold any bytes.
bool is_well_formed(std::string_view character) {
  const auto first = static_cast<unsigned char>(character[0]);
  const auto length = static_cast<std::size_t>(std::max(1, std::countl_one(first)));
  const bool overlong = (character >= "\x80" && character < "\xc2") ||
                        (first == 0xe0 && character < "\xe0\xa0") ||
                        (first == 0xf0 && character < "\xf0\x90");
  const bool surrogate = first == 0xed && character >= "\xed\xa0";
  return character.size() == length && !overlong && !surrogate && character < "\xf4\x90";
}

bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code <= 0x9f); }

struct CodeRange {
  char32_t first;
  char32_t last;
};

/// Unicode's default ignorable code points, which hold all the marks of direction, with the line
/// and paragraph separators and the marks of annotation.
constexpr auto invisible_codes = std::to_array<CodeRange>({
    {0xad, 0xad},
    {0x34f, 0x34f},
    {0x61c, 0x61c},
    {0x115f, 0x1160},
    {0x17b4, 0x17b5},
    {0x180b, 0x180f},
    {0x200b, 0x200f},
    {0x2028, 0x202e},
    {0x2060, 0x206f},
    {0x3164, 0x3164},
    {0xfe00, 0xfe0f},
    {0xfeff, 0xfeff},
    {0xffa0, 0xffa0},
    {0xfff0, 0xfffb},
    {0x13430, 0x1343f},
    {0x1bca0, 0x1bca3},
    {0x1d173, 0x1d17a},
    {0xe0000, 0xe0fff},
});

/// Those of them that emoji and many scripts are spelt with: joiners and variation selectors.
constexpr auto shaping_codes = std::to_array<CodeRange>(
    {{0x180b, 0x180f}, {0x200c, 0x200d}, {0xfe00, 0xfe0f}, {0xe0100, 0xe01ef}});

bool is_among(char32_t code, std::span<const CodeRange> ranges) {
  return code >= ranges.front().first && std::ranges::any_of(ranges, [&](const CodeRange& range) {
           return code >= range.first && code <= range.last;
         });
}

}  // namespace

std::size_t character_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && is_continuation(text[at])) {
    --at;
  }
  return std::min(at, text.size());
}

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (static_cast<unsigned char>(text[0]) >= 0x80 && length < text.size() &&
         is_continuation(text[length])) {
    ++length;
  }
  return text.substr(0, length);
}

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

std::optional<char32_t> code_point(std::string_view character) {
  if (!is_well_formed(character)) {
    return std::nullopt;
  }
  const auto first = static_cast<unsigned char>(character[0]);
  char32_t code = first & (0x7fU >> static_cast<unsigned>(std::countl_one(first)));
  for (const char byte : character.substr(1)) {
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
  }
  return code;
}

bool is_free_of_controls(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    if (is_control(code_point(first_character(text)).value_or(0))) {
      return false;
    }
  }
  return true;
}

std::string replace_unprintable(std::string_view text,
                                const std::function<std::string(std::string_view)>& replace) {
  std::string shown;
  bool may_be_shaped = false;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    const char32_t code = code_point(character).value_or(0);
    const bool is_shown = (may_be_shaped && is_among(code, shaping_codes)) ||
                          !(is_control(code) || is_among(code, invisible_codes));
    if (is_shown) {
      shown += character;
    } else {
      shown += replace(character);
    }
    // After ASCII a joiner shapes nothing, and only makes two names look the same.
    may_be_shaped = is_shown && code >= 0x80;
    text.remove_prefix(character.size());
  }
  return shown;
}

std::string printable(std::string_view text) {
  return replace_unprintable(text, [](std::string_view character) {
    return character == "\t" || character == "\n" || character == "\r" ? " " : "?";
  });
}

std::string in_quotes(std::string_view text) {
  const std::size_t length = character_start(text, 120);
  return '"' + printable(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

}  // namespace voxstep
