
#include "voxstep/text/escape.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "voxstep/base/names.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

std::string xml_text(std::string_view text) {
  constexpr std::string_view marks = "<>&\"'\n";
  constexpr std::array entities{"&lt;", "&gt;", "&amp;", "&quot;", "&#39;", "&#10;"};
  std::string escaped;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    if (const std::size_t mark = marks.find(character);
        character.size() == 1 && mark != std::string_view::npos) {
      escaped += entities.at(mark);
    } else {
      escaped +=
          character == "\xef\xbf\xbe" || character == "\xef\xbf\xbf" ? "?" : printable(character);
    }
    text.remove_prefix(character.size());
  }
  return escaped;
}

void append_csv_text(std::string& row, std::string_view text) {
  // A spreadsheet runs a cell that starts with one of these, unless an apostrophe leads.
  const bool formula = text.find_first_of("=+-@\t\r") == 0;
  if (!formula && text.find_first_of(",;\"\r\n") == std::string_view::npos) {
    row += text;
    return;
  }
  row += formula ? "\"'" : "\"";
  for (const char letter : text) {
    row.append(letter == '"' ? 2 : 1, letter);
  }
  row += '"';
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char letter) {
    return (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') ||
           std::string_view("0123456789_-+=.,/:@").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) {
    return std::string(text);
  }
  std::string word = "'";
  for (const char letter : printable(text)) {
    word += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return word + "'";
}

}  // namespace voxstep
