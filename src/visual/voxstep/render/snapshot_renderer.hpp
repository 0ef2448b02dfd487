#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/render/gl_context.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/render/scene_renderer.hpp"
#include "voxstep/render/section_meshes.hpp"
#include "voxstep/render/verifier.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/scenario/shot.hpp"
#include "voxstep/sim/event.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// Plays a scenario, which must outlive it, and takes pictures along the way from one context.
class SnapshotRenderer : private Listener {
 public:
  /// Throws MachineError if there is no OpenGL.
  explicit SnapshotRenderer(const Scenario& scenario);

  /// Ticks must not go back.
  void skip_to(Ticks tick);
  Image picture(const Shot& shot);
  /// With `culling_fov`, the culling uses that field of view and the drawing does not.
  Verification verify(const Shot& shot, std::optional<double> culling_fov = {});

  Camera camera(const Shot& shot);
  const std::string& driver() const { return context_.driver(); }
  std::size_t meshes_made() const { return meshes_.meshes_made(); }

 private:
  void on_fill(const Fill& fill) override { meshes_.forget(fill.cells); }

  GlContext context_;
  Playback playback_;
  SectionMeshes meshes_;
  std::optional<SceneRenderer> renderer_;
  std::optional<Verifier> verifier_;
  std::vector<Vec3> trail_;
  Ticks trail_stride_ = 1;
};

// png.cpp
/// The bytes of a PNG file. Throws MachineError.
std::string png_of(const Image& image);

}  // namespace voxstep
