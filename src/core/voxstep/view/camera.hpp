#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <glm/mat4x4.hpp>

#include "voxstep/math/angle.hpp"

namespace voxstep {

enum class DistanceRule : std::uint8_t { nearest, center };

constexpr auto enum_names(DistanceRule /*tag*/) {
  return std::to_array<std::string_view>({"nearest", "center"});
}

/// sim/parameters.cpp gives each field's unit, range and meaning.
struct CameraSettings {
  double fov = 90;
  double sprint_fov_gain = 10;
  double near_plane = 0.1;
  double far_plane = 500;
  packed::ivec2 viewport{1280, 720};
  Cell chunk_size{16, 16, 16};
  double render_distance = 8;
  DistanceRule distance_rule = DistanceRule::nearest;
};

/// The view at one instant.
struct Camera {
  CameraSettings settings;
  Vec3 feet{0};
  Vec3 eye{0};
  Orientation axes = orientation(0, 0);
  double fov = 90;  ///< Vertical, with any sprint gain.
  double yaw = 0;   ///< With the pitch, what `axes` were made from.
  double pitch = 0;
};

/// Half the view's width and height at distance 1.
packed::dvec2 half_view(const Camera& camera);

/// OpenGL conventions: the camera looks down -Z, and clip space runs from -w to w on all axes.
packed::dmat4 projection_matrix(const Camera& camera);
packed::dmat4 view_matrix(const Camera& camera);
packed::dmat4 view_projection_matrix(const Camera& camera);

}  // namespace voxstep
