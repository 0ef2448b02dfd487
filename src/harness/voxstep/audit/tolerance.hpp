#pragma once

#include <optional>

#include "voxstep/collision/body.hpp"
#include "voxstep/engine/profile.hpp"

namespace voxstep::audit {

/// A few roundings at this point: more than the colliders' contact margin, and far less than a
/// fault.
inline Vec3 rounding_at(const Vec3& point) {
  // Capped, so that a controller that jumps to 1e300 gets no tolerance that hides tunnelling.
  constexpr double past_every_block = 2e12;
  return glm::min(glm::abs(point), past_every_block) * 0x1p-48 + 4e-9;
}

/// How far into a solid a body may be, on each axis.
class Tolerance {
 public:
  Tolerance(std::optional<double> given_depth, const EngineProfile& profile, double cell_size,
            const Body& body)
      : least_(given_depth.value_or(std::max(profile.depth, 1.1 * body.skin()))),
        follows_precision_(!given_depth && profile.precision == Precision::float32),
        profile_(profile),
        cell_size_(cell_size) {}

  /// Overlaps this thin do not count.
  Vec3 depth_at(const Vec3& point) const {
    const Vec3 least = glm::max(rounding_at(point), least_);
    return follows_precision_
               ? glm::max(least, glm::min(usual_depth_at(point, profile_), most_depth()))
               : least;
  }

  /// Overlaps up to this are shallow.
  Vec3 shallow_depth_at(const Vec3& point) const {
    const Vec3 depth = depth_at(point);
    return glm::max(glm::min(8.0 * depth, depth + 0.1 * cell_size_), 0.01 * cell_size_);
  }

  /// Whether the engine's numbers are so coarse here that a fault cannot be told from a rounding.
  bool is_too_coarse_at(const Vec3& point) const {
    return follows_precision_ && largest_magnitude(usual_depth_at(point, profile_)) > most_depth();
  }

  /// Whether an overlap of this much on each axis is more than the engine's rounding, however
  /// coarse.
  bool is_past_rounding(const Vec3& overlap, const Vec3& point) const {
    return glm::all(glm::greaterThan(overlap, usual_depth_at(point, profile_)));
  }

 private:
  /// To allow more would be to see no wall at all.
  double most_depth() const { return cell_size_ / 4; }

  double least_;
  bool follows_precision_;
  const EngineProfile& profile_;
  double cell_size_;
};

}  // namespace voxstep::audit
