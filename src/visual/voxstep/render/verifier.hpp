#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxstep/math/duration.hpp"
#include "voxstep/render/chunk_meshes.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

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

/// Draws every chunk within sight of the far plane, whatever its verdict, as its own number.
class Verifier {
 public:
  Verifier();

  /// `culling` is `camera` itself, unless the aim is to see the check fail.
  Verification verify(Ticks tick, const Camera& camera, const Camera& culling, ChunkMeshes& meshes);

 private:
  std::vector<std::int64_t> count_pixels(const Camera& camera, std::span<const Cell> chunks,
                                         ChunkMeshes& meshes);

  ShaderProgram ids_;
  std::optional<Framebuffer> framebuffer_;
};

}  // namespace voxstep
