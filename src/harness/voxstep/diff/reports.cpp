#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/diff/diff.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string cell_text(const std::optional<Datum>& value) { return value ? describe(*value) : ""; }

/// The columns that differ on the first such tick, side by side, for the rows around it.
std::string rows_around(const Comparison& comparison, const RowPair& first) {
  constexpr std::size_t most_columns = 3;
  std::vector<std::vector<std::string>> table(comparison.around().size() + 1);
  const auto add_column = [&](std::string heading, const auto& cell_of) {
    std::vector<std::string> cells{std::move(heading)};
    for (const RowPair& pair : comparison.around()) {
      cells.push_back(cell_of(pair));
    }
    const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
    for (std::size_t row = 0; row < cells.size(); ++row) {
      table[row].push_back(fmt::format("{:>{}}", cells[row], width));
    }
  };
  add_column("", [&](const RowPair& pair) { return pair.tick == first.tick ? ">" : ""; });
  add_column("tick", [](const RowPair& pair) { return std::to_string(pair.tick); });
  for (std::size_t index = 0, shown = 0; index < first.a.size() && shown < most_columns; ++index) {
    if (comparison.differs(first, index)) {
      const std::string_view name = comparison.errors()[index].column->field.name;
      add_column(fmt::format("{} in A", name),
                 [&](const RowPair& pair) { return cell_text(pair.a[index]); });
      add_column(fmt::format("{} in B", name),
                 [&](const RowPair& pair) { return cell_text(pair.b[index]); });
      ++shown;
    }
  }
  std::string text = "\n";
  for (const auto& row : table) {
    text += fmt::format("  {}\n", fmt::join(row, "  "));
  }
  return text + "\n";
}

std::vector<std::string> names_differing(const Comparison& comparison, const RowPair* pair) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < comparison.errors().size(); ++index) {
    if (pair == nullptr || comparison.differs(*pair, index)) {
      names.emplace_back(comparison.errors()[index].column->field.name);
    }
  }
  return names;
}

std::vector<std::string> names_compared(const Comparison& comparison) {
  return names_differing(comparison, nullptr);
}

std::string side_text(std::string_view label, const DiffSide& side) {
  const std::string note = side.left_out.empty()
                               ? ""
                               : fmt::format(" (not compared: {})", fmt::join(side.left_out, ", "));
  return report_line(label, printable(side.name + note));
}

Json values_json(const Comparison& comparison, const std::vector<std::optional<Datum>>& values) {
  Json object = Json::object();
  for (std::size_t index = 0; index < values.size(); ++index) {
    object[std::string(comparison.errors()[index].column->field.name)] =
        json_or_null(values[index]);
  }
  return object;
}

Json error_json(const ColumnError& error) {
  // JSON has no infinity, which is the error of a value that is not a number.
  return {{"column", error.column->field.name},
          {"error", std::min(error.largest, std::numeric_limits<double>::max())},
          {"tick", error.tick},
          {"tolerance", error.tolerance}};
}

}  // namespace

DiffSide diff_side(std::string name, const RunSource& run, const Comparison& comparison) {
  DiffSide side{std::move(name), {}};
  if (const auto* trace = std::get_if<Trace>(&run)) {
    side.left_out = trace->ignored();
    for (const Column* column : trace->recorded_columns()) {
      if (column->field.name != "tick" &&
          std::ranges::count(comparison.errors(), column, &ColumnError::column) == 0) {
        side.left_out.emplace_back(column->field.name);
      }
    }
  }
  return side;
}

std::string diff_text(const DiffSide& a, const DiffSide& b, const Comparison& comparison) {
  const std::string compared = counted(comparison.ticks_compared(), "tick");
  std::string text = "the runs agree on " + compared + "\n";
  if (const RowPair* first = comparison.first_difference();
      first != nullptr && comparison.ticks_differing() > 0) {
    text = fmt::format("the runs first differ at tick {}, in {}; {} of {} differ\n{}", first->tick,
                       fmt::join(names_differing(comparison, first), ", "),
                       comparison.ticks_differing(), compared, rows_around(comparison, *first));
  } else if (comparison.first_tick()) {
    text = fmt::format("the runs first differ at tick {}, which one lacks; they agree on {}\n",
                       *comparison.first_tick(), compared);
  }
  text +=
      side_text("A", a) + side_text("B", b) + report_list("columns", names_compared(comparison));
  if (const auto& end = comparison.early_end()) {
    text += report_line(
        "length",
        fmt::format(
            "{} ends at tick {} and {} at {}; --ticks 0:{} compares the part that both have",
            end->is_a ? "A" : "B", end->last_tick, end->is_a ? "B" : "A", end->other_last_tick,
            end->last_tick));
  }
  const ColumnError* largest = comparison.largest_error();
  return text +
         report_line("error",
                     largest == nullptr
                         ? "none"
                         : fmt::format("the largest is {:.6g}, in {} at tick {} (tolerance {})",
                                       largest->largest, largest->column->field.name, largest->tick,
                                       largest->tolerance));
}

std::string diff_json(const DiffSide& a, const DiffSide& b, const Comparison& comparison) {
  const RowPair* first = comparison.first_difference();
  const ColumnError* largest = comparison.largest_error();
  Json rows = Json::array();
  for (const RowPair& pair : first != nullptr ? comparison.around() : std::vector<RowPair>()) {
    rows.push_back({{"tick", pair.tick},
                    {"a", values_json(comparison, pair.a)},
                    {"b", values_json(comparison, pair.b)}});
  }
  Json errors = Json::array();
  for (const ColumnError& error : comparison.errors()) {
    errors.push_back(error_json(error));
  }
  const auto& end = comparison.early_end();
  return document(
      {{"same", !comparison.first_tick()},
       {"first_tick", json_or_null(comparison.first_tick())},
       {"differing",
        first != nullptr ? names_differing(comparison, first) : std::vector<std::string>()},
       {"rows", rows},
       {"largest", largest != nullptr ? error_json(*largest) : Json()},
       {"columns", errors},
       {"ticks_compared", comparison.ticks_compared()},
       {"ticks_differing", comparison.ticks_differing()},
       {"ends_early",
        end ? Json{{"side", end->is_a ? "a" : "b"}, {"last_tick", end->last_tick}} : Json()},
       {"not_compared", {{"a", a.left_out}, {"b", b.left_out}}}});
}

}  // namespace voxstep
