#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/text/describe.hpp"
#include "voxstep/trace/cells.hpp"
#include "voxstep/trace/read_trace.hpp"
#include "voxstep/trace/trace.hpp"

// CSV libraries must be told the separator and the header, and cannot point at a bad cell.

namespace voxstep::detail {
namespace {

struct CsvCell {
  std::string text;
  std::size_t offset = 0;
};

/// Adds the rest of a quoted cell to `text`, and says where it ends, if it does.
std::optional<std::size_t> read_quoted(std::string_view row, std::size_t at, std::string& text) {
  for (std::size_t quote = row.find('"', at); quote != std::string_view::npos;
       quote = row.find('"', at)) {
    text += row.substr(at, quote - at);
    if (row.substr(quote + 1, 1) != "\"") {
      return quote + 1;
    }
    text += '"';
    at = quote + 2;
  }
  return std::nullopt;
}

/// Says whether every quote was closed. A space as the separator stands for any run of them.
bool split_row(std::string_view row, char separator, std::vector<CsvCell>& cells) {
  std::size_t count = 0;
  for (std::size_t at = 0; at <= row.size(); ++count) {
    at = std::min(row.find_first_not_of(' ', at), row.size());
    cells.resize(std::max(cells.size(), count + 1));
    CsvCell& cell = cells[count];
    cell.offset = at;
    cell.text.clear();
    if (row.substr(at, 1) == "\"") {
      const auto end = read_quoted(row, at + 1, cell.text);
      if (!end) {
        cells.resize(count + 1);
        return false;
      }
      at = *end;
    }
    const std::size_t end = std::min(row.find(separator, at), row.size());
    cell.text += row.substr(at, end - at);
    at = end + 1;
  }
  cells.resize(count);
  return true;
}

struct Header {
  std::size_t lines_before = 0;
  char separator = ';';
  std::vector<const Column*> columns;  ///< Null for one that is ignored.
  std::ptrdiff_t known = 0;
};

std::vector<const Column*> columns_headed(const std::vector<CsvCell>& cells) {
  std::vector<const Column*> headed;
  for (const CsvCell& cell : cells) {
    const Column* column = column_headed(without_blanks(cell.text));
    headed.push_back(column != nullptr && !is_vector(column->field.kind) ? column : nullptr);
  }
  return headed;
}

/// The line near the top, and the separator, that name the most columns. Titles come before it.
Header find_header(Lines& lines) {
  constexpr std::size_t most_titles = 100;
  Header best;
  std::vector<CsvCell> cells;
  for (std::size_t ahead = 0; ahead < most_titles && lines.peek(ahead) != nullptr; ++ahead) {
    const std::string& text = lines.peek(ahead)->text;
    // Semicolons first, so that a single column keeps its decimal commas.
    for (const char separator : std::string_view(";,\t| ")) {
      split_row(std::string_view(text).substr(0, 1 << 16), separator, cells);
      Header header{ahead, separator, columns_headed(cells)};
      header.known = std::ssize(cells) - std::ranges::count(header.columns, nullptr);
      // Words with spaces between are more often a title than a header.
      const bool is_prose = separator == ' ' && header.known * 2 <= std::ssize(cells);
      if (header.known > best.known && !is_prose) {
        best = std::move(header);
      }
    }
  }
  if (best.known == 0) {
    lines.fail("no line near its top names a column",
               "a trace starts with a header such as tick,x,y,z");
  }
  return best;
}

class CsvReader {
 public:
  CsvReader(Lines& lines, Trace& trace)
      : lines_(lines),
        trace_(trace),
        header_(find_header(lines)),
        style_(header_.separator == ',') {}

  void read() {
    for (std::size_t skipped = 0; skipped < header_.lines_before; ++skipped) {
      lines_.next(line_);
    }
    next_row();
    take_headings();
    learn_style();
    for (bool is_under_headings = true; next_row();) {
      if (line_.text == headings_) {
        is_under_headings = true;
      } else if (!is_blank() && !is_remark() && !(is_under_headings && is_units_row())) {
        take_row();
        is_under_headings = false;
      }
    }
  }

 private:
  bool next_row() {
    if (!lines_.next(line_)) {
      return false;
    }
    constexpr int most_lines_in_a_cell = 100;
    int joined = 0;
    for (Line more; !split_row(line_.text, header_.separator, cells_);
         line_.text += " " + more.text) {
      if (++joined > most_lines_in_a_cell || !lines_.next(more)) {
        lines_.fail(line_, cells_.back().offset, "this quote is never closed");
      }
    }
    return true;
  }

  void take_headings() {
    header_.columns = columns_headed(cells_);
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      const Column* column = header_.columns[index];
      if (column == nullptr) {
        trace_.ignore(without_blanks(cells_[index].text));
      } else if (std::ranges::count(std::span(header_.columns).first(index), column) > 0) {
        lines_.fail(line_, cells_[index].offset,
                    fmt::format("two columns are both {}", column->field.name),
                    "delete or rename one");
      }
    }
    headings_ = line_.text;
  }

  void learn_style() {
    constexpr std::size_t lines_studied = 2000;
    for (std::size_t ahead = 0; ahead < lines_studied && lines_.peek(ahead) != nullptr; ++ahead) {
      split_row(lines_.peek(ahead)->text, header_.separator, cells_);
      for (std::size_t index = 0; index < std::min(cells_.size(), header_.columns.size());
           ++index) {
        if (header_.columns[index] != nullptr) {
          style_.learn_from(without_blanks(cells_[index].text));
        }
      }
    }
  }

  bool is_blank() const {
    return std::ranges::all_of(
        cells_, [](const CsvCell& cell) { return without_blanks(cell.text).empty(); });
  }

  bool is_remark() const {
    const std::string_view text = without_blanks(line_.text);
    const bool is_rule = text.find("---") != std::string_view::npos &&
                         text.find_first_not_of("-|:+ ") == std::string_view::npos;
    return text.starts_with("# ") || text.starts_with("//") || text == "\x1a" || is_rule;
  }

  /// Where rows are counted and have no clock, one of dashes alone is a tick with no values.
  bool is_units_row() const {
    bool cannot_be_a_tick = false;
    for (std::size_t index = 0; index < std::min(cells_.size(), header_.columns.size()); ++index) {
      const Column* column = header_.columns[index];
      const std::string_view text = without_blanks(cells_[index].text);
      if (column == nullptr) {
        continue;
      }
      if (!is_left_out(text) && !is_unit(text)) {
        return false;
      }
      const bool takes_any_text =
          column->field.kind == DatumKind::word || column->field.kind == DatumKind::block_name;
      cannot_be_a_tick =
          cannot_be_a_tick || is_clock(*column) || !(is_left_out(text) || takes_any_text);
    }
    return cannot_be_a_tick;
  }

  void take_row() {
    trace_.add_row(line_.number);
    for (std::size_t index = 0; index < std::max(cells_.size(), header_.columns.size()); ++index) {
      const bool present = index < cells_.size();
      const std::string_view text = present ? without_blanks(cells_[index].text) : "";
      const std::size_t offset = present ? cells_[index].offset : line_.text.size();
      const bool headed = index < header_.columns.size();
      const Column* column = headed ? header_.columns[index] : nullptr;
      if ((!headed && !text.empty()) ||
          (!present && column != nullptr && !column->field.may_be_none)) {
        lines_.fail(line_, offset,
                    fmt::format("this row has {}, and the header has {}",
                                counted(std::ssize(cells_), "cell"), header_.columns.size()),
                    present ? "decimal commas need semicolons between the cells, or quotes"
                            : "was the file cut short?");
      }
      if (column != nullptr) {
        take_cell(*column, text, offset);
      }
    }
  }

  void take_cell(const Column& column, std::string_view text, std::size_t offset) {
    try {
      if (const auto value = read_cell(text, column.field, style_)) {
        trace_.set(column, *value);
      }
    } catch (const std::invalid_argument& error) {
      lines_.fail(
          line_, offset, fmt::format("{}: {}", column.field.name, error.what()),
          trace_.size() > 1
              ? "below the header, each row is one tick, with numbers like -1250.5"
              : "write numbers like -1250.5; in a row of units, put each in brackets, as in [m]");
    }
  }

  Lines& lines_;
  Trace& trace_;
  Header header_;
  NumberStyle style_;
  std::string headings_;
  Line line_;
  std::vector<CsvCell> cells_;
};

}  // namespace

void read_csv(Lines& lines, Trace& trace) { CsvReader(lines, trace).read(); }

}  // namespace voxstep::detail
