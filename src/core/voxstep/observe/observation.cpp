#include "voxstep/observe/observation.hpp"

#include "voxstep/sim/player_view.hpp"

namespace voxstep {

const Player& Observation::written_player() {
  if (std::exchange(player_tick_, tick()) != tick()) {
    player_ = simulation_.player();
    player_.position = placement_.written_point(player_.position);
    player_.previous_position = placement_.written_point(player_.previous_position);
    player_.velocity = placement_.written_direction(player_.velocity);
    player_.minecraft.velocity = placement_.written_direction(player_.minecraft.velocity);
    player_.yaw = placement_.written_yaw(player_.yaw);
  }
  return player_;
}

const std::optional<RayHit>& Observation::target() {
  if (std::exchange(target_tick_, tick()) != tick()) {
    const Ray view = ray();
    target_ = target_from(simulation_.character().cast_ray(world(), view), world(), view);
    if (target_ && is_placed_) {
      target_->cell = placement_.written_cell(target_->cell);
      target_->normal = Cell(placement_.written_direction(target_->normal));
      target_->point = placement_.written_point(target_->point);
    }
  }
  return target_;
}

const BlockType& Observation::block_in(const Cell& cell) const {
  return world().types()[world().block_at(placement_.placed_cell(cell))];
}

Verdict Observation::verdict_on(const Cell& chunk) const {
  const Culler culler(world(), camera());
  const Cell placed = placement_.placed_chunk(chunk, camera_.chunk_size);
  if (const Verdict verdict = culler.judge(placed);
      verdict == Verdict::empty || verdict == Verdict::too_far) {
    return verdict;
  }
  const std::array boxes{culler.box_of(placed)};
  return simulation_.character().cull(camera(), boxes).front() ? Verdict::kept
                                                               : Verdict::outside_frustum;
}

Event Observation::shown(const Event& event) const {
  Event written = event;
  written.position = placement_.written_point(event.position);
  const std::vector<FieldSpec>& fields = spec_of(event.type).fields;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    Cell* cell = std::get_if<Cell>(&written.values[index]);
    if (cell != nullptr && fields[index].name == "normal") {
      *cell = Cell(placement_.written_direction(*cell));
    } else if (cell != nullptr && fields[index].name == "chunk") {
      *cell = placement_.written_chunk(*cell, camera_.chunk_size);
    } else if (cell != nullptr) {
      *cell = placement_.written_cell(*cell);
    }
  }
  if (event.type == EventType::edit) {
    const Cell a = std::get<Cell>(written.values[0]);
    const Cell b = std::get<Cell>(written.values[1]);
    written.values[0] = glm::min(a, b);
    written.values[1] = glm::max(a, b);
  }
  return written;
}

double Observation::fov() const {
  return field_of_view(simulation_.player(), simulation_.rules(), camera_);
}

Camera Observation::camera(double alpha) const {
  Camera camera = camera_of(simulation_.player(), simulation_.rules(), camera_, alpha);
  camera.eye -= eye_shift();
  return camera;
}

Ray Observation::ray() const {
  Ray ray = view_ray(simulation_.player(), simulation_.rules());
  ray.origin = simulation_.character().eye(simulation_.player(), simulation_.rules());
  return ray;
}

Vec3 Observation::eye_shift() const {
  return eye_of(simulation_.player(), simulation_.rules()) -
         simulation_.character().eye(simulation_.player(), simulation_.rules());
}

double Observation::eye_y() { return eye_of(player(), simulation_.rules()).y - eye_shift().y; }

const std::vector<Cell>& Observation::kept_chunks() {
  if (std::exchange(kept_tick_, tick()) != tick()) {
    simulation_.character().find_kept_chunks(world(), camera(), kept_);
  }
  return kept_;
}

}  // namespace voxstep
