#pragma once

#include <optional>
#include <vector>

#include "voxstep/render/chunk_meshes.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/render/sketch.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// All that goes into one picture.
struct Scenery {
  struct Shown {
    Cell chunk;
    Ink tint{0, 0};
  };

  Camera camera;
  std::vector<Shown> chunks{};
  double haze_distance = 1;  ///< At which things are two thirds lost in the haze.
  Digging digging{};
  Sketch among{camera};  ///< Blocks hide these.
  Sketch over{camera};
};

class Painter {
 public:
  Painter();

  /// At the size of the camera's viewport.
  Image paint(const Scenery& scenery, ChunkMeshes& meshes);

 private:
  void paint_backdrop(const Scenery& scenery, const World& world) const;
  void paint_blocks(const Scenery& scenery, ChunkMeshes& meshes) const;

  Program backdrop_;
  Program blocks_;
  Program flat_;
  std::optional<Canvas> canvas_;
};

}  // namespace voxstep
