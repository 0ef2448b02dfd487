#include "voxstep/run/trajectory_writer.hpp"

#include "voxstep/base/overloaded.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/numbers.hpp"

namespace voxstep {
namespace {

void append(std::string& row, const Datum& datum) {
  std::visit(Overloaded{
                 [&](bool flag) { row += flag ? '1' : '0'; },
                 [&](std::int64_t count) { append_number(row, count); },
                 [&](double number) { append_number(row, number); },
                 [&](std::string_view text) { append_csv_text(row, text); },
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
