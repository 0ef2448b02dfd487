#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include <fmt/format.h>

#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep::detail {
namespace {

void read_terrain(Fields& fields, const BlockTypes& types, Terrain& terrain) {
  constexpr int usual_relief = 8;
  const int most_relief =
      is_empty(terrain.cells) ? max_cell_coordinate : terrain.cells.max.y - terrain.cells.min.y;
  terrain.relief = std::min(most_relief, usual_relief);
  fields.optional("seed", [&](const Node& node) {
    terrain.seed = static_cast<std::uint64_t>(node.integer(limits::terrain_seed));
  });
  fields.optional("relief", [&](const Node& node) {
    terrain.relief = static_cast<int>(node.integer({0, static_cast<double>(most_relief)}));
  });
  fields.number("wavelength", limits::wavelength, terrain.wavelength);
  fields.optional("surface",
                  [&](const Node& node) { terrain.surface = read_block_name(node, types); });
}

void read_box_entry(const Node& entry, const BlockTypes& types, BlockCost& cost, BlockPlan& plan) {
  Fill fill;
  std::optional<Terrain> terrain;
  entry.fields([&](Fields& fields) {
    fill.cells = read_cells(fields);
    fields.required("block", [&](const Node& node) { fill.block = read_block_name(node, types); });
    fields.optional("terrain", [&](const Node& node) {
      terrain = {.cells = fill.cells, .block = fill.block};
      node.fields([&](Fields& shape) { read_terrain(shape, types, *terrain); });
    });
  });
  charge_chunks(entry, fill.cells, cost);
  if (terrain) {
    const auto& [low, high] = fill.cells;
    const double columns = cell_count({low, {high.x, low.y, high.z}});
    charge(entry, cost.terrain_cells, columns * (terrain->relief + 16.0), limits::terrain_cells,
           "cells of rolling terrain");
    plan.emplace_back(*terrain);
  } else {
    plan.emplace_back(fill);
  }
}

}  // namespace

void charge(const Node& entry, double& total, double amount, double limit, std::string_view unit) {
  if (total + amount > limit) {
    entry.fail(
        fmt::format("the blocks come to {} {}, over the limit of {}", total + amount, unit, limit),
        "make the range smaller; world.floor_y gives an endless floor at no cost");
  }
  total += amount;
}

void charge_chunks(const Node& entry, const CellRange& cells, BlockCost& cost) {
  charge(entry, cost.chunks, cell_count(Chunk::containing(cells)), limits::filled_chunks,
         "chunks of 16 x 16 x 16 cells");
}

CellRange read_cells(Fields& fields) {
  Cell a(0);
  Cell b(0);
  const bool at =
      fields.optional("at", [&](const Node& node) { a = b = node.integer_vector(limits::cell); });
  const bool from =
      fields.optional("from", [&](const Node& node) { a = node.integer_vector(limits::cell); });
  const bool to =
      fields.optional("to", [&](const Node& node) { b = node.integer_vector(limits::cell); });
  if (fields.has("from") != fields.has("to") || fields.has("at") == fields.has("from")) {
    fields.complain(R"(give either "at", or both "from" and "to")");
    return {};
  }
  return at || (from && to) ? spanned_by(a, b) : CellRange{};
}

void read_blocks(const Node& node, const BlockTypes& types, BlockCost& cost, BlockPlan& plan,
                 const Node::Reader& read_import) {
  const std::size_t before = plan.size();
  node.each_item([&](const Node& entry) {
    if (find_member(entry.value(), "import") != nullptr) {
      read_import(entry);
    } else if (find_member(entry.value(), "layers") != nullptr ||
               find_member(entry.value(), "legend") != nullptr) {
      entry.fields([&](Fields& fields) { read_layers(fields, types, plan); });
    } else {
      read_box_entry(entry, types, cost, plan);
    }
  });
  for (const auto& entry : std::span(plan).subspan(before)) {
    const CellRange cells = std::visit([](const auto& blocks) { return blocks.cells; }, entry);
    cost.extent = is_empty(cells) ? cost.extent : hull(cost.extent, cells);
  }
}

}  // namespace voxstep::detail
