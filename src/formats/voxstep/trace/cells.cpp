#include "voxstep/trace/cells.hpp"

#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

constexpr std::string_view no_break_space = "\xc2\xa0";

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return same_name(word, text); });
}

/// Whether `mark` could be separating thousands in all of `digits`.
bool groups_thousands(std::string_view digits, char mark) {
  digits.remove_prefix(digits.find_first_of("+-") == 0 ? 1 : 0);
  const std::vector<std::string_view> groups = split_at(digits, {&mark, 1});
  const auto is_whole_group = [](std::string_view group) {
    return group.size() == 3 && parse_count(group);
  };
  return groups.size() > 1 && groups[0].size() <= 3 && parse_count(groups[0]) &&
         groups[0][0] != '0' && std::all_of(groups.begin() + 1, groups.end(), is_whole_group);
}

/// With an ASCII minus, and with any grouping by spaces or apostrophes as apostrophes.
std::string plain_digits(std::string_view cell) {
  std::string text(cell);
  const std::array<std::pair<std::string_view, std::string_view>, 5> changes{{{"\xe2\x88\x92", "-"},
                                                                              {no_break_space, "'"},
                                                                              {"\xe2\x80\xaf", "'"},
                                                                              {"\xe2\x80\x99", "'"},
                                                                              {" ", "'"}}};
  for (const auto& [from, to] : changes) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
      text.replace(at, from.size(), to);
    }
  }
  const bool accounting = text.starts_with('(') && text.ends_with(')');
  return accounting ? "-" + text.substr(1, text.size() - 2) : text;
}

/// The decimal mark that these digits must be using, or 0 if they have none or leave it open.
char decimal_mark_of(std::string_view digits) {
  const std::size_t last = digits.find_last_of(".,");
  if (last == std::string_view::npos) {
    return 0;
  }
  const char mark = digits[last];
  if (!groups_thousands(digits, mark)) {
    return mark;
  }
  const char other = mark == '.' ? ',' : '.';
  return digits.find(mark) < last ? other : '\0';
}

std::optional<double> parse_with_mark(std::string digits, char decimal_mark) {
  const std::size_t end = std::min(digits.find(decimal_mark), digits.size());
  if (end < digits.size()) {
    digits[end] = '.';
  }
  std::string whole = digits.substr(0, end);
  for (const char mark : {'.', ',', '\''}) {
    if (mark != decimal_mark && groups_thousands(whole, mark)) {
      std::erase(whole, mark);
    }
  }
  return parse_number(whole + digits.substr(end));
}

bool read_flag(std::string_view cell, const NumberStyle& style) {
  // A spreadsheet writes these two words in its own language.
  if (is_one_of(cell,
                {"1", "true", "yes", "y", "t", "wahr", "vrai", "verdadero", "vero", "waar"}) ||
      style.read(cell) == 1) {
    return true;
  }
  if (is_one_of(cell, {"0", "false", "no", "n", "f", "falsch", "faux", "falso", "onwaar"}) ||
      style.read(cell) == 0) {
    return false;
  }
  throw std::invalid_argument("expected 0, 1, true or false, found " + in_quotes(cell));
}

}  // namespace

std::string_view without_blanks(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank :
         {std::string_view(" "), std::string_view("\t"), no_break_space}) {
      text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
      text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
    }
  }
  return text;
}

void NumberStyle::learn_from(std::string_view cell) {
  const std::string digits = plain_digits(cell);
  if (const char mark = decimal_mark_of(digits); mark != 0 && parse_with_mark(digits, mark)) {
    (mark == '.' ? has_decimal_point_ : has_decimal_comma_) = true;
  }
}

std::optional<double> NumberStyle::read(std::string_view cell) const {
  if (const auto plain = parse_number(cell); plain && !has_decimal_comma_) {
    return plain;
  }
  const std::string digits = plain_digits(cell);
  if (const char mark = decimal_mark_of(digits); mark != 0) {
    return parse_with_mark(digits, mark);
  }
  const bool has_comma = digits.find(',') != std::string::npos;
  const bool is_open =
      has_decimal_point_ == has_decimal_comma_ && (has_decimal_point_ || commas_separate_cells_);
  if (is_open && (has_comma || digits.find('.') != std::string::npos)) {
    throw std::invalid_argument(
        in_quotes(cell) + " may have decimals or thousands, and the file does not show which");
  }
  return parse_with_mark(digits,
                         has_decimal_comma_ || (has_comma && !has_decimal_point_) ? ',' : '.');
}

bool is_left_out(std::string_view cell) {
  return cell.empty() || is_one_of(cell, {"null", "none", "na", "n/a", "#n/a", "-"});
}

bool is_unit(std::string_view cell) {
  static const std::vector<std::string_view> units = split_words(
      "s sec second ms tick frame step count index # no. m meter metre cm mm ft u unit block cell "
      "voxel chunk mps deg degree \xc2\xb0 rad radian hp point heart % flag bool boolean int "
      "integer float double number text string str name enum -- --- \xe2\x80\x93 \xe2\x80\x94");
  const auto is_known = [](std::string_view part) {
    const std::string word = lower_case(without_blanks(part));
    return std::ranges::any_of(units, [&](std::string_view unit) {
      return word == unit || word == std::string(unit) + "s";
    });
  };
  const bool in_brackets = (cell.starts_with('[') && cell.ends_with(']')) ||
                           (cell.starts_with('(') && cell.ends_with(')'));
  // A spreadsheet writes a negative number in round brackets.
  const bool is_number = cell.find_first_not_of("()0123456789.,' ") == std::string_view::npos;
  return (in_brackets && !is_number) || std::ranges::all_of(split_at(cell, "/"), is_known) ||
         is_one_of(cell, {"0/1", "1/0", "true/false", "yes/no"});
}

std::optional<Datum> read_cell(std::string_view cell, const FieldSpec& field,
                               const NumberStyle& style) {
  // The apostrophe that tells a spreadsheet to keep a cell as text.
  cell.remove_prefix(cell.starts_with('\'') ? 1 : 0);
  if (is_left_out(cell)) {
    return field.may_be_none ? std::optional(Datum()) : std::nullopt;
  }
  if (field.kind == DatumKind::flag) {
    return read_flag(cell, style);
  }
  if (field.kind == DatumKind::word || field.kind == DatumKind::block_name) {
    return cell;
  }
  const auto number = style.read(cell);
  if (number && field.kind == DatumKind::number) {
    return *number;
  }
  if (number && std::abs(*number) < 1e15 && std::floor(*number) == *number) {
    return static_cast<std::int64_t>(*number);
  }
  throw std::invalid_argument(fmt::format("expected a {}number, found {}",
                                          field.kind == DatumKind::number ? "" : "whole ",
                                          in_quotes(cell)));
}

}  // namespace voxstep
