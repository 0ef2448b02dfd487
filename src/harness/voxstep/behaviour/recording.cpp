#include "voxstep/behaviour/recording.hpp"

namespace voxstep {

PathRecorder::PathRecorder(const Simulation& run)
    : run_(run),
      revision_(run.world().revision()),
      last_(run.player()),
      recording_{{}, {Actions()}, {last_.position}, {last_.health}} {}

void PathRecorder::see_tick(const Input& input) {
  if (has_ended_) {
    return;
  }
  const Player& player = run_.player();
  recording_.ends_in_teleport =
      run_.character().limits({run_.rules(), last_, player, input}).is_teleport;
  has_ended_ = recording_.ends_in_teleport || input.commands != nullptr ||
               run_.world().revision() != revision_ || player.mode != last_.mode ||
               !is_finite(player.position);
  if (has_ended_) {
    return;
  }
  std::vector<Segment>& inputs = recording_.inputs;
  if (inputs.empty() || inputs.back().held != input.held ||
      inputs.back().forward != input.forward || inputs.back().strafe != input.strafe ||
      inputs.back().look_yaw != input.yaw || inputs.back().look_pitch != input.pitch) {
    inputs.push_back({0, input.held, input.forward, input.strafe, input.yaw, input.pitch});
  }
  ++inputs.back().ticks;
  recording_.held.push_back(input.held);
  recording_.path.push_back(player.position);
  recording_.health.push_back(player.health);
  last_ = player;
}

std::vector<Segment> first_ticks(std::vector<Segment> inputs, std::size_t ticks) {
  auto left = static_cast<Ticks>(ticks);
  for (Segment& input : inputs) {
    input.ticks = std::min(input.ticks, left);
    left -= input.ticks;
  }
  std::erase_if(inputs, [](const Segment& input) { return input.ticks == 0; });
  return inputs;
}

}  // namespace voxstep
