#include "voxstep/text/escape.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

#include <fmt/format.h>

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
      escaped += character == "\xef\xbf\xbe" || character == "\xef\xbf\xbf" ? "?" : character;
    }
    text.remove_prefix(character.size());
  }
  return replace_unprintable(escaped, [](std::string_view character) {
    return is_free_of_controls(character)
               ? fmt::format("&#x{:x};", std::uint32_t{code_point(character).value_or('?')})
               : printable(character);
  });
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

std::string printable_json(std::string_view json) {
  return replace_unprintable(json, [](std::string_view character) {
    const std::uint32_t code = code_point(character).value_or(0xfffd);
    if (code > 0xffff) {
      return fmt::format("\\u{:04x}\\u{:04x}", 0xd7c0 + (code >> 10U), 0xdc00 + (code & 0x3ffU));
    }
    // JSON allows these only between its tokens, where they are its layout.
    return code < 0x20 ? std::string(character) : fmt::format("\\u{:04x}", code);
  });
}

}  // namespace voxstep
