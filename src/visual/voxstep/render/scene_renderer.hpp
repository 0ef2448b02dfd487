#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "voxstep/observe/observation.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/render/overlay.hpp"
#include "voxstep/render/section_meshes.hpp"
#include "voxstep/render/sections_in_view.hpp"
#include "voxstep/scenario/shot.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// All that goes into one picture.
struct DrawList {
  Camera camera;
  Camera culling{camera};  ///< The one whose verdicts are shown.
  std::vector<JudgedSection> sections{};
  /// For each verdict. Chunks that have none are not drawn.
  std::array<std::optional<Rgba>, 3> tints{};
  double haze_distance = 1;  ///< At which things are two thirds lost in the haze.
  Digging digging{};
  Overlay among{camera};  ///< Blocks hide these.
  Overlay over{camera};
};

class SceneRenderer {
 public:
  SceneRenderer();

  /// At the size of the camera's viewport.
  Image paint(const DrawList& scene, SectionMeshes& meshes);

 private:
  void paint_backdrop(const DrawList& scene, const World& world) const;
  void paint_blocks(const DrawList& scene, SectionMeshes& meshes) const;

  ShaderProgram backdrop_;
  ShaderProgram blocks_;
  ShaderProgram flat_;
  std::optional<Framebuffer> framebuffer_;
};

// What each kind of snapshot shows, in player_scene.cpp and outside_scene.cpp.

/// The kept chunks, the target and the crosshair, through the player's own camera.
DrawList player_scene(Observation& now, const Camera& camera);

/// The player, the trail and the frustum of `camera`, with every chunk in its verdict's colour.
/// With `Colors::blocks`, only the player and the trail, among the blocks as they are.
DrawList outside_scene(Observation& now, const Camera& camera, const Shot& shot,
                       std::span<const Vec3> trail);

}  // namespace voxstep
