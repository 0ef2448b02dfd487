#pragma once

#include "voxstep/collision/ray.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

Vec3 eye_of(const Player& player, const Physics& physics);

double field_of_view(const Player& player, const Physics& physics, const CameraSettings& settings);

/// The camera `alpha` of the way from the tick before to this one.
Camera camera_of(const Player& player, const Physics& physics, const CameraSettings& settings,
                 double alpha = 1);

/// The ray that targets, breaks and places.
Ray view_ray(const Player& player, const Physics& physics);

}  // namespace voxstep
