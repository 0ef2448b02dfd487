#include "voxstep/maps/doors.hpp"

#include "voxstep/maps/minecraft/palette.hpp"

namespace voxstep {

namespace {

PaletteEntry opened(PaletteEntry entry) {
  if (is_one_of(entry.state, "*_door *_trapdoor *_fence_gate")) {
    BlockState written = parse_block_state(entry.name);
    written.properties["open"] = entry.state.properties["open"] = "true";
    entry.name = text_of(written);
  }
  return entry;
}

}  // namespace

void open_doors(Model& model) {
  if (model.format == Model::Format::vox) {
    return;
  }
  // Afresh, since the closed types and the open ones together might not fit.
  model.types = BlockTypes();
  for (PaletteEntry& entry : model.palette) {
    if (entry.block != air_block) {
      entry.block = model.types.define(type_of(opened(entry), model));
    }
  }
}

}  // namespace voxstep
