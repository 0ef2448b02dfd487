#include "voxstep/scenario/info_reports.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/collision/standing_place.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/scenario/unknown_blocks.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/world/census.hpp"

namespace voxstep {
namespace {

std::optional<Vec3> place_to_stand(const InfoSubject& file) {
  return find_standing_place(
      file.world,
      make_rules(file.scenario != nullptr ? file.scenario->physics : Physics(), 1).body);
}

std::string format_in_words(const Model& model) {
  switch (model.format) {
    case Model::Format::vox:
      return fmt::format("a MagicaVoxel file of version {}", model.version);
    case Model::Format::schem:
      return fmt::format("a Sponge file of version {}", model.version);
    case Model::Format::schematic:
      return "an MCEdit schematic";
    case Model::Format::litematic:
      return fmt::format("a Litematica file of version {}", model.version);
    case Model::Format::structure:
      return fmt::format("a Minecraft structure of data version {}", model.version);
    default:
      return fmt::format("Minecraft chunks of data version {}", model.version);
  }
}

std::string info_heading(const InfoSubject& file) {
  if (const Model* model = file.model) {
    return fmt::format("{}, {} x {} x {} cells with Y up\n", format_in_words(*model), model->size.x,
                       model->size.y, model->size.z);
  }
  if (const Scenario* scenario = file.scenario) {
    return scenario_title(*scenario) +
           (scenario->description.empty()
                ? ""
                : report_line("about", printable(scenario->description))) +
           report_line("spawn", rounded(scenario->spawn.position)) +
           report_line("expects", counted(std::ssize(scenario->expectations), "expectation"));
  }
  return "a world file\n";
}

}  // namespace

std::string scenario_title(const Scenario& scenario) {
  const Ticks ticks = scenario.script.ticks();
  return fmt::format("{}: {}{} ({} s at {} Hz), preset {}\n", printable(scenario.name),
                     scenario.waits.empty() ? "" : "at most ", counted(ticks, "tick"),
                     rounded(static_cast<double>(ticks) / scenario.tick_rate), scenario.tick_rate,
                     scenario.preset);
}

std::string info_text(const InfoSubject& file) {
  const World& world = file.world;
  const Census census = take_census(world);
  std::string text =
      info_heading(file) +
      report_line("blocks",
                  fmt::format("{} in {}, cell size {}", census.blocks,
                              counted(static_cast<std::int64_t>(world.chunk_count()), "chunk"),
                              world.cell_size()));
  if (census.blocks > 0) {
    text +=
        report_line("cells", describe(census.extent.min) + " to " + describe(census.extent.max)) +
        report_list("types", counts_in_words(census.blocks_by_type));
  }
  if (const BlockCounts unknown = unknown_blocks(world); !unknown.empty()) {
    text += report_list("unknown", counts_in_words(unknown)) +
            report_line("", "are taken for full cubes; an import's \"map\" can change that");
  }
  if (const auto place = place_to_stand(file)) {
    text += report_line("stand", "there is room at " + describe(*place));
  }
  const auto floor = world.floor_y();
  return floor ? text + report_line("floor", "endless, below y = " + describe(*floor)) : text;
}

std::string info_json(const InfoSubject& file) {
  const World& world = file.world;
  const Census census = take_census(world);
  Json info{{"blocks", census.blocks},
            {"min", census.blocks > 0 ? json_of(census.extent.min) : Json()},
            {"max", census.blocks > 0 ? json_of(census.extent.max) : Json()},
            {"sums", json_of(census.coordinate_sums)},
            {"by_type", census.blocks_by_type},
            {"unknown", unknown_blocks(world)},
            {"stand", json_or_null(place_to_stand(file))},
            {"chunks", world.chunk_count()},
            {"cell_size", world.cell_size()},
            {"floor_y", json_or_null(world.floor_y())}};
  if (const Model* model = file.model) {
    info.update({{"format", name_of(model->format)},
                 {"format_version", model->version},
                 {"size", json_of(model->size)}});
  }
  if (const Scenario* scenario = file.scenario) {
    info.update({{"name", scenario->name},
                 {"description", scenario->description},
                 {"preset", scenario->preset},
                 {"tick_rate", scenario->tick_rate},
                 {"ticks", scenario->script.ticks()},
                 {"spawn", json_of(scenario->spawn.position)},
                 {"expectations", scenario->expectations.size()}});
  }
  return document(info);
}

}  // namespace voxstep
