#include "voxstep/route/step.hpp"

namespace voxstep {

Vec3 Rehearsal::play(Segment input) {
  place_segment(input, placement_);
  auto& [player, world, character] = state_;
  const Vec3 from = player.position;
  Listener no_listener;
  character->step(player,
                  {input.held, input.forward, input.strafe,
                   input.look_yaw.value_or(player.yaw) + input.turn_yaw,
                   clamp_pitch(input.look_pitch.value_or(player.pitch) + input.turn_pitch)},
                  rules_, world, no_listener);
  return placement_.written_direction(player.position - from);
}

}  // namespace voxstep
