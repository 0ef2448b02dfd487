#include "cli/map_options.hpp"

#include "cli/arguments.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::cli {

Option MapOptions::level_option(std::string& path) {
  return {"scenario", "FILE", "A scenario, a world file, a .vox or a .schem; - is standard input",
          &path};
}

Option MapOptions::doors_option() {
  return {"--doors", "STATE", "open: open the doors, gates and trapdoors of every imported map",
          &doors_};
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

}  // namespace voxstep::cli
