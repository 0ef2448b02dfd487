
#include "voxstep/base/names.hpp"
#include "voxstep/maps/doors.hpp"
#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/text/suggest.hpp"
#include "voxstep/text/wildcard.hpp"

namespace voxstep::detail {
namespace {

/// A key of `map` may leave out the namespace and the properties, or be a range of indices.
bool is_named_by(const std::string& key, const std::string& full_name) {
  const std::vector<std::string_view> ends = split_at(key, "-");
  if (const auto index = parse_count(full_name);
      index && ends.size() == 2 && parse_count(ends[0]) && parse_count(ends[1])) {
    return parse_count(ends[0]) <= index && index <= parse_count(ends[1]);
  }
  const std::string lowered = lower_case(full_name);
  std::string_view name = lowered;
  if (key.find('[') == std::string::npos && key.find('=') == std::string::npos) {
    name = name.substr(0, name.find('['));
  }
  return matches_wildcards(key, name) || matches_wildcards(key, name.substr(name.find(':') + 1));
}

[[noreturn]] void fail_unmatched(const Node& node, const std::string& key, const Model& model) {
  std::set<std::string_view> names;
  for (const PaletteEntry& entry : model.palette) {
    const std::string_view name = std::string_view(entry.name).substr(0, entry.name.find('['));
    if (entry.block != air_block) {
      names.insert(name.substr(name.find(':') + 1));
    }
  }
  node.fail("no block in the file matches " + in_quotes(key),
            suggest(key, std::vector(names.begin(), names.end())));
}

/// Where keys overlap, the one that matches fewest entries wins, and of equals the later.
void read_block_map(const Node& map, const Model& model, BlockTypes& types,
                    std::vector<std::optional<BlockId>>& mapped) {
  std::vector<std::size_t> breadth(mapped.size(), mapped.size());
  map.each_member([&](const std::string& written, const Node& node) {
    const std::string key = lower_case(trimmed(written));
    const BlockId block = read_block_name(node, types);
    std::vector<std::size_t> matched;
    for (std::size_t entry = 0; entry < mapped.size(); ++entry) {
      // By the file's own name, by the shorter one that `info` gives, or by today's.
      const PaletteEntry& saved = model.palette[entry];
      const BlockType& type = model.types[saved.block];
      if (saved.block != air_block &&
          (is_named_by(key, saved.name) || is_named_by(key, type.name) ||
           (!type.state.empty() && is_named_by(key, type.state)))) {
        matched.push_back(entry);
      }
    }
    if (matched.empty()) {
      fail_unmatched(node, key, model);
    }
    for (const std::size_t entry : matched) {
      if (matched.size() <= breadth[entry]) {
        breadth[entry] = matched.size();
        mapped[entry] = block;
      }
    }
  });
}

struct ImportEntry {
  std::shared_ptr<Model> model;
  std::optional<CellRange> crop;
  Cell at{0};
  Doors doors = Doors::saved;
  bool clears = false;
  std::vector<std::optional<BlockId>> mapped;  ///< For each entry of the model's palette.
};

void import_keys(Keys& keys, ImportEntry& entry, BlockTypes& types) {
  const auto load = [&](const Node& node) {
    const Place& place = node.value().place;
    entry.model = std::make_shared<Model>(
        load_model(file_or_folder_named(node.text(), place), place, entry.crop));
    entry.at = usual_place(*entry.model);
    entry.mapped.resize(entry.model->palette.size());
  };
  const auto set_doors = [&](const Node&) {
    if (entry.model && entry.doors == Doors::open) {
      open_doors(*entry.model);
    }
  };
  const auto read_map = [&](const Node& node) {
    if (entry.model) {
      read_block_map(node, *entry.model, types, entry.mapped);
    }
  };
  const auto crop_keys = [&](Keys& corners) { cells_keys(corners, entry.crop.emplace()); };
  // First, since it says what to read. After an error in it, the whole world is not read instead.
  const bool may_load = keys.optional(
      "crop", form::object(crop_keys),
      "The part of a region file or a world folder to take, in the game's coordinates.");
  keys.required("import", may_load ? form::text(load) : form::ignored_text(),
                "The path of a map file, or of a Minecraft world's folder.");
  keys.optional("at", form::vector(entry.at, limits::cell), "Where its low corner goes.");
  keys.optional("clear", form::flag(entry.clears),
                "Whether its empty cells remove what was there.");
  keys.optional("doors", form::choice(entry.doors, "state of doors").then(set_doors),
                "Whether doors, gates and trapdoors stay as they were saved, or are all opened.");
  keys.optional("map", {read_map, [] { return map_of(block_name_schema()); }},
                "The block for each palette index or pattern of names.");
}

void read_import(const Node& entry, BlockTypes& types, BlockCost& cost, BlockPlan& plan) {
  ImportEntry given;
  if (!Keys::read(entry, [&](Keys& keys) { import_keys(keys, given, types); })) {
    return;
  }
  const Model& model = *given.model;
  Import import{{given.at, given.at + model.size - 1}, given.model, {}};
  if (!is_empty(import.cells) && !contains(all_cells, import.cells.max)) {
    entry.fail("this import runs past the edge of the world");
  }
  charge(entry, cost.terrain_cells,
         static_cast<double>(model.cells.chunk_count()) * cell_count(Chunk::whole()),
         limits::terrain_cells, "cells of terrain and imports");
  if (given.clears) {
    charge_chunks(entry, import.cells, cost);
    plan.emplace_back(Fill{import.cells, air_block});
  }
  for (std::size_t index = 0; index < given.mapped.size(); ++index) {
    const std::optional<BlockId> mapped = given.mapped[index];
    check_room_for_type(entry, types);
    import.blocks.push_back(mapped ? *mapped
                                   : adopt_type(model.types[model.palette[index].block], types));
  }
  plan.emplace_back(std::move(import));
}

}  // namespace

Form import_form(BlockPlan& plan, BlockTypes& types, BlockCost& cost) {
  const auto schema = [&] {
    ImportEntry entry;
    return Keys::schema([&](Keys& keys) { import_keys(keys, entry, types); });
  };
  return {[&](const Node& entry) { read_import(entry, types, cost, plan); }, schema};
}

}  // namespace voxstep::detail
