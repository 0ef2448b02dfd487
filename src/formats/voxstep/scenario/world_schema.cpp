
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/parts.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/scenario/values.hpp"

namespace voxstep::detail {
namespace {

Schema block_type_schema() {
  const Schema color{{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$"}};
  const Schema side = number_in({0, 1});
  const Schema height = number_in({0, max_box_top});
  Schema boxes = items_of(tuple_of(Schema::array({side, height, side, side, height, side}), 6));
  boxes["maxItems"] = limits::boxes_per_block;
  return object_of(
      {{"kind", described(word_in(definable_kinds),
                          "Solids stop bodies and rays, props only rays, and liquids neither.")},
       {"hardness", described(any_of({number_in(limits::amount), {{"const", "unbreakable"}}}),
                              "Breaking takes `break_time` for each unit.")},
       {"color", color},
       {"colour", color},
       {"opacity", described(number_in({0, 1}), "In pictures.")},
       {"climbable", described(flag_schema(), "Whether a player who touches its cell can climb.")},
       {"friction",
        described(number_in(limits::friction), "Times `ground_friction`, under inertial motion.")},
       {"boxes", described(boxes, "Each is [x0, y0, z0, x1, y1, z1], in fractions of the cell.")}});
}

/// `at`, or `from` and `to`, with any other keys.
Schema cells_schema(Schema properties, const std::vector<std::string_view>& required) {
  properties["at"] = described(cell_schema(), "One cell.");
  properties["from"] = described(cell_schema(), "A corner; it is included.");
  properties["to"] = described(cell_schema(), "The opposite corner; it is included.");
  Schema schema = object_of(std::move(properties), required);
  schema["oneOf"] = {{{"required", Schema::array({"at"})}},
                     {{"required", Schema::array({"from", "to"})}}};
  return schema;
}

}  // namespace

Schema blocks_schema() {
  const Schema terrain =
      object_of({{"seed", whole_in(limits::terrain_seed)},
                 {"relief", described(whole_in({0, 2 * limits::cell.max}),
                                      "The surface lies within this many cells of the box's top.")},
                 {"wavelength", described(number_in(limits::wavelength),
                                          "Roughly, the cells from a hill to the next valley.")},
                 {"surface", described(block_name_schema(), "The top cell of each column.")}});
  const Schema box = cells_schema({{"block", block_name_schema()},
                                   {"terrain", described(terrain, "Gives the box a rolling top.")}},
                                  {"block"});
  const Schema layers = object_of(
      {{"at", described(cell_schema(), "The cell of the first character.")},
       {"legend", described(map_of(block_name_schema()), "The block for each character.")},
       {"layers", described(items_of(items_of(typed("string"))),
                            "From the bottom up; rows run south, and characters east.")}},
      {"at", "legend", "layers"});
  const Schema import = object_of(
      {{"import", described(typed("string"), "The path of a .vox or a .schem file.")},
       {"at", described(cell_schema(), "Where its low corner goes.")},
       {"clear", described(flag_schema(), "Whether its empty cells remove what was there.")},
       {"map", described(map_of(block_name_schema()),
                         "The block for each palette index or pattern of names.")}},
      {"import"});
  return items_of(any_of({box, layers, import}));
}

Schema world_schema() {
  return object_of(
      {{"$schema", typed("string")},
       {"version", {{"const", scenario_version}}},
       {"name", typed("string")},
       {"description", typed("string")},
       {"extends", described(typed("string"), "The path of a world file to build on.")},
       {"cell_size", described(number_in(limits::cell_size), "World units to a cell.")},
       {"floor_y", described(any_of({number_in(limits::coordinate), typed("null")}),
                             "Everything below this height is unbreakable solid.")},
       {"block_types",
        described(map_of(block_type_schema()), "New or changed block types, by name.")},
       {"protected", described(items_of(cells_schema(Schema::object(), {})),
                               "Cells in which the player can neither break nor place.")},
       {"blocks", described(defined_as("blocks"), "Later entries overwrite earlier ones.")}});
}

}  // namespace voxstep::detail
