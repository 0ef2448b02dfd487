#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::detail {
namespace {

/// A symbol with no block leaves its cell as it is.
using Legend = std::map<std::string_view, std::optional<BlockId>>;

void read_legend(const Node& node, BlockTypes& types, Legend& legend) {
  node.each_member([&](const std::string& symbol, const Node& block) {
    if (character_count(symbol) != 1) {
      block.fail("a legend's key is one character");
    }
    legend[symbol] = read_block_name(block, types);
  });
}

/// Each run of one symbol becomes one fill.
void read_row(const Node& node, const Legend& legend, Cell cell, BlockPlan& plan) {
  std::string_view row = node.text();
  while (!row.empty()) {
    const std::string_view symbol = first_character(row);
    const Cell start = cell;
    for (; row.starts_with(symbol); row.remove_prefix(symbol.size())) {
      ++cell.x;
    }
    const auto meaning = legend.find(symbol);
    if (meaning == legend.end()) {
      node.fail((symbol == "\t" ? "a tab" : in_quotes(symbol)) + " is not in the legend",
                R"(add it there, or write "." for air or a space to leave the cell as it is)");
    }
    if (const std::optional<BlockId> block = meaning->second) {
      const Cell end = cell - Cell(1, 0, 0);
      if (!contains(all_cells, end)) {
        node.fail("this row runs past the edge of the world");
      }
      plan.emplace_back(Fill{{start, end}, *block});
    }
  }
}

void read_layers(const Node& layers, const Legend& legend, Cell corner, BlockPlan& plan) {
  layers.each_item([&](const Node& layer) {
    Cell start = corner;
    layer.each_item([&](const Node& row) {
      read_row(row, legend, start, plan);
      ++start.z;
    });
    ++corner.y;
  });
}

}  // namespace

Form layers_form(BlockPlan& plan, BlockTypes& types) {
  return form::object([&](Keys& keys) {
    Cell corner(0);
    Legend legend{{".", air_block}, {" ", std::nullopt}};
    keys.required("at", form::vector(corner, limits::cell), "The cell of the first character.");
    const Form symbols{[&](const Node& node) { read_legend(node, types, legend); },
                       [] { return map_of(block_name_schema()); }};
    const bool legend_is_sound = keys.required("legend", symbols, "The block for each character.");
    const auto read = [&](const Node& layers) {
      if (legend_is_sound) {
        read_layers(layers, legend, corner, plan);
      }
    };
    keys.required("layers", {read, [] { return items_of(items_of(typed("string"))); }},
                  "From the bottom up; rows run south, and characters east.");
  });
}

}  // namespace voxstep::detail
