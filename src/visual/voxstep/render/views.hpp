#pragma once

#include <span>

#include "voxstep/observe/observation.hpp"
#include "voxstep/render/chunk_meshes.hpp"
#include "voxstep/render/painter.hpp"
#include "voxstep/scenario/shot.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

// What each kind of snapshot shows.

/// The kept chunks, the target and the crosshair, through the player's own camera.
Scenery player_scenery(Observation& now, const Camera& camera);

/// The player, the trail and the frustum of `camera`, with every chunk in its verdict's colour.
Scenery outside_scenery(Observation& now, const Camera& camera, const Shot& shot,
                        std::span<const Vec3> trail, const ChunkMeshes& meshes);

/// How far from the eye a camera can see, at the corners of its view.
inline double farthest_sight(const Camera& camera) {
  return camera.settings.far_plane * glm::length(Vec3(half_view(camera), 1));
}

}  // namespace voxstep
