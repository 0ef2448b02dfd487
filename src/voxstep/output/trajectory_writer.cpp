#include "voxstep/output/trajectory_writer.hpp"

#include <array>

#include <fmt/compile.h>

#include "voxstep/base/overloaded.hpp"

namespace voxstep {
namespace {

/// The shortest digits that read back to the same number.
template <class Number>
void append_number(std::string& row, Number number) {
  std::array<char, 32> digits{};
  row.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
}

void append_text(std::string& row, std::string_view text) {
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

void append(std::string& row, const Datum& datum) {
  std::visit(Overloaded{
                 [&](bool flag) { row += flag ? '1' : '0'; },
                 [&](std::int64_t count) { append_number(row, count); },
                 [&](double number) { append_number(row, number + 0.0); },
                 [&](std::string_view text) { append_text(row, text); },
                 [](const auto&) {},  // None is an empty cell, and no vector is a CSV column.
             },
             datum);
}

}  // namespace

TrajectoryWriter::TrajectoryWriter(OutputFile& file, const Extras& extras)
    : file_(file), columns_(trajectory_columns(extras)) {
  for (const Column* column : columns_) {
    row_ += column->field.name;
    row_ += ',';
  }
  row_.back() = '\n';
  file_.write(row_);
}

void TrajectoryWriter::on_tick(Observation& now) {
  row_.clear();
  for (const Column* column : columns_) {
    append(row_, column->read(now));
    row_ += ',';
  }
  row_.back() = '\n';
  file_.write(row_);
}

}  // namespace voxstep
