#include "voxstep/text/shell_words.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/system/files.hpp"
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

std::string sh_word(std::string_view text) {
  if (printable(text) != text) {
    return printf_word(text);
  }
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return word + "'";
}

/// A quote is doubled, as PowerShell has it too. cmd would take \" for the end of the quoting.
std::string cmd_word(std::string_view text) {
  std::string word = "\"";
  const auto add_quote = [&](std::string_view spelling) {
    // Backslashes are escapes only before a quote.
    word.append(word.size() - 1 - word.find_last_not_of('\\'), '\\') += spelling;
  };
  for (const char letter : printable(text)) {
    if (letter == '"') {
      add_quote(R"("")");
    } else if (letter == '%') {
      // Variables are expanded even in quotes, but none has a quote in its name.
      add_quote(R"("%")");
    } else {
      word += letter;
    }
  }
  add_quote("\"");
  return word;
}

}  // namespace

std::string shell_word(std::string_view text, ShellKind shell) {
  const auto is_plain = [](char letter) {
    return (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') ||
           std::string_view("0123456789_-+=.,/:@").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) {
    return std::string(text);
  }
  return shell == ShellKind::cmd ? cmd_word(text) : sh_word(text);
}

std::string shell_path(const std::filesystem::path& path) {
  const std::string text = path_text(path);
  return shell_word(text.starts_with('-') && text != "-" ? "./" + text : text);
}

}  // namespace voxstep
