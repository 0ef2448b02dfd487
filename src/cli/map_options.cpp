#include "cli/map_options.hpp"

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"

namespace voxstep::cli {

Option MapOptions::level_option(Path& path) {
  return {"scenario", "FILE", "A scenario, a world file or a map; - is standard input", &path};
}

Option MapOptions::doors_option() {
  return {"--doors", "STATE", "open: open the doors, gates and trapdoors of every imported map",
          &doors_};
}

Option MapOptions::crop_option() {
  return {"--crop", "X,Y,Z,X,Y,Z", "Read only these cells of a region file or a world folder",
          &crop_};
}

Option MapOptions::cut_option() {
  return {"--cut-above", "Y", "Leave the blocks above this height out of the picture",
          Number{form::number(cut_height_, limits::coordinate)}};
}

Doors MapOptions::doors() const {
  Doors doors = Doors::saved;
  read_option("--doors", doors_, form::choice(doors, "state of doors").read);
  return doors;
}

ScenarioFile MapOptions::open(const Path& path, const Overrides& overrides) const {
  ScenarioFile file = open_level(path, with_crop(path, overrides), doors());
  print_warning(file.scenario().warning);
  return file;
}

std::optional<CellRange> MapOptions::crop() const {
  std::optional<CellRange> cells;
  read_option("--crop", crop_, [&](const Node& node) {
    const Box corners = read_region(node);
    cells = {floor_to_cell(corners.min), floor_to_cell(corners.max)};
  });
  return cells;
}

Overrides MapOptions::with_crop(const Path& path, Overrides overrides) const {
  if (const auto cells = crop()) {
    if (!is_model_file(path)) {
      throw InputError(Place{}, "--crop takes a part of a region file or a world folder",
                       R"(in a scenario, give its import a "crop")");
    }
    const Json corners{{"from", json_of(cells->min)}, {"to", json_of(cells->max)}};
    overrides.insert(overrides.begin(), "world.blocks.0.crop=" + corners.dump());
  }
  return overrides;
}

}  // namespace voxstep::cli
