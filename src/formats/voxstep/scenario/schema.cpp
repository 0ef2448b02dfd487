#include "voxstep/scenario/schema.hpp"

#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/json/print.hpp"
#include "voxstep/scenario/action_names.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/parts.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/sim/presets.hpp"

namespace voxstep {
namespace detail {
namespace {

Schema parameters_schema(const std::vector<Parameter>& parameters) {
  Schema keys = Schema::object();
  for (const Parameter& parameter : parameters) {
    const Overloaded kind{
        [&](double*) { return number_in(parameter.range); },
        [](bool*) { return flag_schema(); },
        [&](glm::ivec2*) { return tuple_of(whole_in(parameter.range), 2); },
        [&](Cell*) { return tuple_of(whole_in(parameter.range), 3); },
        []<class Enum>(Enum*) { return word_in(words_of<Enum>); },
    };
    const std::string unit = parameter.unit.empty() ? "" : " (" + std::string(parameter.unit) + ")";
    keys[std::string(parameter.name)] =
        described(std::visit(kind, parameter.field), std::string(parameter.meaning) + unit);
  }
  return object_of(keys);
}

Schema player_schema() {
  return object_of(
      {{"position",
        described(tuple_of(number_in(limits::coordinate), 3), "The centre of the feet.")},
       {"velocity", tuple_of(number_in({-max_speed, max_speed}), 3)},
       {"yaw", described(number_in(limits::angle), "0 faces -Z, and 90 faces -X.")},
       {"pitch", described(number_in(limits::angle), "Positive looks up.")},
       {"mode", word_in(words_of<Mode>)},
       {"health", number_in(limits::amount)},
       {"selected", described(block_name_schema(), "The block that `place` puts down.")}},
      {"position"});
}

Schema inputs_schema() {
  const Schema angles =
      object_of({{"yaw", number_in(limits::angle)}, {"pitch", number_in(limits::angle)}});
  Schema segment = object_of(
      {{"ticks", whole_in(limits::ticks)},
       {"seconds", described(number_in({0, any_number.max}), "Rounded up to whole ticks.")},
       {"hold", described(one_or_more(word_in(action_spellings())),
                          "The actions that are down; all others are up.")},
       {"move", described(object_of({{"forward", number_in(limits::analog)},
                                     {"strafe", number_in(limits::analog)}}),
                          "Analog input, added to the keys.")},
       {"look", described(angles, "Sets angles on the first tick.")},
       {"turn", described(angles, "Adds degrees, evenly over the ticks.")},
       {"select", described(block_name_schema(), "The block to place.")},
       {"edit", described(defined_as("blocks"), "Written on the first tick.")},
       {"damage", number_in(limits::amount)},
       {"heal", number_in(limits::amount)}});
  segment["oneOf"] = {{{"required", Schema::array({"ticks"})}},
                      {{"required", Schema::array({"seconds"})}}};
  return items_of(any_of(
      {segment, object_of({{"repeat", whole_in(limits::ticks)}, {"inputs", defined_as("inputs")}},
                          {"repeat", "inputs"})}));
}

Schema snapshot_schema() {
  return object_of(
      {{"name", described(typed("string"), "Of the file, in the folder that --out names.")},
       {"tick", described(whole_in(limits::ticks), "The last, if not given.")},
       {"view", word_in(words_of<View>)},
       {"alpha", described(number_in({0, 1}), "From 0, the tick before, to 1, this tick.")},
       {"size",
        described(tuple_of(whole_in(limits::pixels), 2), "In place of the camera's viewport.")},
       {"yaw", described(number_in(limits::angle), "The way that the orbit view looks.")},
       {"pitch", number_in({-90, 90})},
       {"spin",
        described(number_in(limits::angle), "Added to the yaw for each second of the run.")},
       {"distance",
        described(number_in(limits::shot_distance), "Of an outside view from the player.")},
       {"verify", described(flag_schema(), "Whether to check the culling against the drawing.")}});
}

Schema testing_keys() {
  const Schema placement{
      {"turns", described(whole_in({0, 3}), "Quarter turns to the left.")},
      {"mirror", described(flag_schema(), "Swaps east and west, before the turns.")},
      {"origin", described(cell_schema(), "The cell that the origin moves to, after the turns.")}};
  Schema values = typed("array");
  values["minItems"] = 1;
  Schema matrix = map_of(values);
  for (const auto& key : placement.items()) {
    matrix["properties"][key.key()] = items_of(key.value());
  }
  matrix["properties"]["comment"] = Schema::object();
  const Schema golden = object_of(
      {{"tolerance", described(number_in(limits::amount), "Comparison is exact without it.")},
       {"every", described(whole_in({1, limits::ticks.max}), "Keep one tick in this many.")}});
  return {{"expect", items_of(expectation_schema())},
          {"snapshots", described(items_of(snapshot_schema()), "For `voxstep snapshot`.")},
          {"placement",
           described(object_of(placement), "Turns, mirrors or moves the whole situation.")},
          {"matrix", described(matrix, "For `voxstep test`: the values to try, by `--set` path.")},
          {"golden", described(any_of({typed("boolean"), golden}),
                               "Whether it must have a golden, and how that is compared.")}};
}

Schema scenario_keys() {
  Physics physics;
  CameraSettings camera;
  std::vector<std::string_view> preset_names;
  for (const Preset& preset : presets()) {
    preset_names.push_back(preset.name);
  }
  Schema keys{
      {"$schema", typed("string")},
      {"version", {{"const", scenario_version}}},
      {"name", typed("string")},
      {"description", typed("string")},
      {"tick_rate", described(number_in(limits::tick_rate), "Ticks a second.")},
      {"preset", word_in(preset_names)},
      {"physics", parameters_schema(parameters_of(physics))},
      {"camera", parameters_schema(parameters_of(camera))},
      {"world", described(any_of({world_schema(), typed("string")}),
                          "A world, or the path of a world file.")},
      {"player", player_schema()},
      {"inputs", defined_as("inputs")},
      {"record", described(one_or_more(word_in(words_of<Extra>)), "Extra columns and events.")}};
  keys.update(testing_keys());
  return keys;
}

std::string schema_document(std::string_view title, const Schema& root, const Schema& definitions) {
  Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  schema.update(root);
  schema["definitions"] = definitions;
  return tidy_json(schema.dump(), 120);
}

}  // namespace
}  // namespace detail

std::string scenario_schema() {
  return detail::schema_document(
      "voxstep scenario, version 1",
      detail::object_of(detail::scenario_keys(), {"world", "player", "inputs"}),
      {{"blocks", detail::blocks_schema()}, {"inputs", detail::inputs_schema()}});
}

std::string world_file_schema() {
  return detail::schema_document("voxstep world, version 1", detail::world_schema(),
                                 {{"blocks", detail::blocks_schema()}});
}

}  // namespace voxstep
