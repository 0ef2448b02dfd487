#include <fmt/format.h>

#include "voxstep/json/report.hpp"
#include "voxstep/measure/measure.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

Json measurement_json(const Measurement& column) {
  Json json{{"label", column.label},
            {"tick_rate", column.tick_rate},
            {"whole_cells", column.fineness == Fineness::whole_cells}};
  for (const FigureSpec& spec : figure_specs()) {
    const Figures::Figure& figure = column.figures.*spec.figure;
    json[std::string(spec.name)] = figure ? Json(std::round(*figure * 1e6) / 1e6) : Json();
  }
  return json;
}

}  // namespace

std::string measurements_text(std::span<const Measurement> columns) {
  std::string text;
  const auto add_row = [&](std::string_view name, const auto& entry_of, std::string_view meaning) {
    text += fmt::format("{:<18}", name);
    for (const Measurement& column : columns) {
      const std::size_t width =
          std::max(fmt::formatted_size("{}", printable(column.label)), std::size_t{8});
      text += fmt::format("  {:>{}}", entry_of(column), width);
    }
    text += meaning.empty() ? "\n" : fmt::format("   {}\n", meaning);
  };
  add_row(
      "", [](const Measurement& column) { return printable(column.label); }, "");
  add_row(
      "tick_rate", [](const Measurement& column) { return fmt::format("{:g}", column.tick_rate); },
      "ticks a second");
  for (const FigureSpec& spec : figure_specs()) {
    const auto entry_of = [&](const Measurement& column) {
      const Figures::Figure& figure = column.figures.*spec.figure;
      return figure ? fmt::format("{:.3f}", *figure) : "-";
    };
    add_row(spec.name, entry_of, spec.meaning);
  }
  if (std::ranges::count(columns, Fineness::whole_cells, &Measurement::fineness) > 0) {
    text +=
        "\nA controller's steps, ledges and gaps are in whole cells, unless it --supports boxes.\n";
  }
  return text;
}

std::string measurements_json(std::span<const Measurement> columns) {
  Json json = measurement_json(columns.front());
  for (const Measurement& column : columns) {
    json["columns"].push_back(measurement_json(column));
  }
  return document(json);
}

}  // namespace voxstep
