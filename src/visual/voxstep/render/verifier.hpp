#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "voxstep/math/duration.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/render/section_meshes.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

using PixelCounts = std::map<Cell, std::int64_t, CellOrder>;

struct ChunkPixels {
  Cell chunk;
  std::int64_t pixels = 0;
};

/// How the culling at one tick compares with what OpenGL draws.
struct Verification {
  Ticks tick = 0;
  std::int64_t kept = 0;
  std::int64_t kept_unseen = 0;  ///< Kept, and drew nothing: hidden or just outside.
  std::vector<ChunkPixels>
      wrongly_dropped{};  ///< By the frustum, though they drew. Each is a fault.
  std::vector<ChunkPixels> lost_to_distance{};
};

/// Draws every chunk that OpenGL would not clip away, whatever its verdict, as its own number.
class Verifier {
 public:
  Verifier();

  /// `culling` is `camera` itself, unless the aim is to see the check fail.
  Verification verify(Ticks tick, const Camera& camera, const Camera& culling,
                      SectionMeshes& meshes);

 private:
  /// Of the chunks that have any.
  PixelCounts count_pixels(const Camera& camera, SectionMeshes& meshes);

  ShaderProgram ids_;
  std::optional<Framebuffer> framebuffer_;
};

}  // namespace voxstep
