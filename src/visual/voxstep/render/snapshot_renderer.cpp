#include "voxstep/render/snapshot_renderer.hpp"

namespace voxstep {

SnapshotRenderer::SnapshotRenderer(const Scenario& scenario)
    : playback_(scenario), meshes_(playback_.now().world(), scenario.camera.chunk_size) {}

void SnapshotRenderer::skip_to(Ticks tick) {
  constexpr std::size_t longest_trail = 20'000;
  for (; playback_.tick() < tick; playback_.advance(*this)) {
    if (playback_.tick() % trail_stride_ == 0) {
      trail_.push_back(playback_.now().player().position);
    }
    if (trail_.size() == longest_trail) {
      for (std::size_t kept = 0; kept < longest_trail / 2; ++kept) {
        trail_[kept] = trail_[2 * kept];
      }
      trail_.resize(longest_trail / 2);
      trail_stride_ *= 2;
    }
  }
}

Camera SnapshotRenderer::camera(const Shot& shot) {
  Camera camera = playback_.now().camera(shot.alpha);
  camera.settings.viewport = shot.size.value_or(camera.settings.viewport);
  return camera;
}

Image SnapshotRenderer::picture(const Shot& shot) {
  if (!renderer_) {
    renderer_.emplace();
  }
  meshes_.cut_above(shot.cut_above);
  Observation& now = playback_.now();
  return renderer_->paint(shot.view == View::player
                              ? player_scene(now, camera(shot))
                              : outside_scene(now, camera(shot), shot, trail_),
                          meshes_);
}

Verification SnapshotRenderer::verify(const Shot& shot, std::optional<double> culling_fov) {
  if (!verifier_) {
    verifier_.emplace();
  }
  // The culling is of the world as the player sees it.
  meshes_.cut_above(std::nullopt);
  Camera culling = camera(shot);
  culling.fov = culling_fov.value_or(culling.fov);
  return verifier_->verify(playback_.tick(), camera(shot), culling, meshes_);
}

}  // namespace voxstep
