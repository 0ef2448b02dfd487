#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::detail {
namespace {

void terrain_keys(Keys& keys, Terrain& terrain, BlockTypes& types) {
  constexpr int usual_relief = 8;
  const CellRange& cells = terrain.cells;
  const int most_relief = is_empty(cells) ? 2 * max_cell_coordinate : cells.max.y - cells.min.y;
  terrain.relief = std::min(most_relief, usual_relief);
  keys.optional("seed", form::whole(terrain.seed, limits::terrain_seed));
  keys.optional("relief", form::whole(terrain.relief, {0, static_cast<double>(most_relief)}),
                "The surface lies within this many cells of the box's top.");
  keys.optional("wavelength", form::number(terrain.wavelength, limits::wavelength),
                "Roughly, the cells from a hill to the next valley.");
  keys.optional("surface", block_form(terrain.surface, types), "The top cell of each column.");
}

/// An entry that fills a box of cells: with one block, or with terrain.
struct BoxEntry {
  Fill fill{};
  std::optional<Terrain> terrain{};
};

Form box_form(BoxEntry& box, BlockTypes& types) {
  return form::object([&](Keys& keys) {
    cells_keys(keys, box.fill.cells);
    keys.required("block", block_form(box.fill.block, types));
    const auto shape_keys = [&](Keys& shape) {
      box.terrain = {.cells = box.fill.cells, .block = box.fill.block};
      terrain_keys(shape, *box.terrain, types);
    };
    keys.optional("terrain", form::object(shape_keys).written_if(false),
                  "Gives the box a rolling top.");
  });
}

void read_box_entry(const Node& entry, BlockTypes& types, BlockCost& cost, BlockPlan& plan) {
  BoxEntry box;
  box_form(box, types).read(entry);
  const auto& [fill, terrain] = box;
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

void cells_keys(Keys& keys, CellRange& cells) {
  const bool is_one = cells.min == cells.max;
  const auto corner = [](Cell& cell) { return form::vector(cell, limits::cell); };
  bool is_sound = keys.optional("at", corner(cells.min).written_if(is_one), "One cell.");
  is_sound &=
      keys.optional("from", corner(cells.min).written_if(!is_one), "A corner; it is included.");
  is_sound &= keys.optional("to", corner(cells.max).written_if(!is_one),
                            "The opposite corner; it is included.");
  is_sound &= keys.one_of({{"at"}, {"from", "to"}}, R"(give either "at", or both "from" and "to")");
  if (keys.is_reading()) {
    cells = is_sound ? spanned_by(cells.min, keys.has("at") ? cells.min : cells.max) : CellRange{};
  }
}

Form blocks_form(BlockPlan& plan, BlockTypes& types, BlockCost& cost, const Node::Reader& import) {
  const auto read = [&](const Node& list) {
    const std::size_t before = plan.size();
    list.each_item([&](const Node& entry) {
      if (entry.has("import")) {
        import(entry);
      } else if (entry.has("layers") || entry.has("legend")) {
        layers_form(plan, types).read(entry);
      } else {
        read_box_entry(entry, types, cost, plan);
      }
    });
    for (const auto& entry : std::span(plan).subspan(before)) {
      const CellRange cells = std::visit([](const auto& blocks) { return blocks.cells; }, entry);
      cost.extent = is_empty(cells) ? cost.extent : hull(cost.extent, cells);
    }
  };
  const auto write = [&] {
    Json list = Json::array();
    for (const auto& entry : plan) {
      BoxEntry box{std::get<Fill>(entry)};
      list.push_back(box_form(box, types).write());
    }
    return list;
  };
  return {read, [] { return defined_as("blocks"); }, write};
}

Json blocks_definition() {
  BoxEntry box;
  WorldPlan plan;
  BlockTypes& types = plan.settings.types;
  return items_of(any_of({box_form(box, types).schema(), layers_form(plan.blocks, types).schema(),
                          import_form(plan.blocks, types, plan.facts.cost).schema()}));
}

}  // namespace voxstep::detail
