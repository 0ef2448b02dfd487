#include "voxstep/maps/doors.hpp"

#include "voxstep/maps/minecraft.hpp"
#include "voxstep/maps/model.hpp"

namespace voxstep {

void open_doors(Model& model) {
  if (model.format == Model::Format::vox) {
    return;
  }
  // Afresh, since the closed types and the open ones together might not fit.
  model.types = BlockTypes();
  for (PaletteEntry& entry : model.palette) {
    if (entry.block != air_block) {
      entry.block = model.types.define(minecraft_block(entry.name, Doors::open).type);
    }
  }
}

}  // namespace voxstep
