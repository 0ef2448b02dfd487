#include "voxstep/text/printable.hpp"

#include <algorithm>
#include <bit>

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

bool is_control(std::string_view character) {
  const auto first = static_cast<unsigned char>(character[0]);
  const bool c1 = character >= "\xc2\x80" && character <= "\xc2\x9f";
  return first < 0x20 || first == 0x7f || c1;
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

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    if (character == "\t" || character == "\n" || character == "\r") {
      shown += ' ';
    } else {
      shown += is_control(character) || !is_well_formed(character) ? "?" : character;
    }
    text.remove_prefix(character.size());
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  const std::size_t length = character_start(text, 120);
  return '"' + printable(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

}  // namespace voxstep
