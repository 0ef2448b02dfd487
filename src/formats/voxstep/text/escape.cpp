#include "voxstep/text/escape.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string octal_escapes(std::string_view bytes) {
  std::string escapes;
  for (const char byte : bytes) {
    escapes += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return escapes;
}

/// Has printf make the word, since not every sh has `$'...'`.
std::string printf_word(std::string_view text) {
  const std::string_view body = text.substr(0, text.find_last_not_of('\n') + 1);
  std::string format;
  for (const char letter : body) {
    const bool is_special = std::string_view("%\\'!").find(letter) != std::string_view::npos ||
                            (letter == '-' && format.empty());
    format += is_special ? octal_escapes({&letter, 1}) : std::string(1, letter);
  }
  std::string word = "\"$(printf '" + replace_unprintable(format, octal_escapes) + "')";
  // `$(...)` drops newlines from its end. IFS starts as a space, a tab and a newline.
  for (std::size_t newline = body.size(); newline < text.size(); ++newline) {
    word += "${IFS#??}";
  }
  return word + '"';
}

}  // namespace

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

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char letter) {
    return (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') ||
           std::string_view("0123456789_-+=.,/:@").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) {
    return std::string(text);
  }
  if (printable(text) != text) {
    return printf_word(text);
  }
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return word + "'";
}

std::string shell_path(const std::string& path) {
  return shell_word(path.starts_with('-') && path != "-" ? "./" + path : path);
}

}  // namespace voxstep
