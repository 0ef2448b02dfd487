#include "voxstep/sim/script.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace voxstep {

void Script::add(Segment segment) {
  if (segment.ticks > 0) {
    ticks_ += segment.ticks;
    lines_.push_back({std::move(segment)});
  }
}

void Script::add_repeat(Ticks times, Script body) {
  if (times > 0 && body.ticks_ > 0) {
    ticks_ += times * body.ticks_;
    std::ranges::move(body.lines_, std::back_inserter(lines_));
    lines_.push_back({{}, times, body.lines_.size()});
  }
}

ScriptCursor::ScriptCursor(const Script& script, double yaw, double pitch)
    : script_(script),
      passes_(script.lines_.size()),
      input_{.yaw = yaw, .pitch = clamp_pitch(pitch)} {}

void ScriptCursor::begin_segment() {
  while (script_.lines_[next_line_].times != 0) {
    const Script::Line& loop = script_.lines_[next_line_];
    Ticks& passes = passes_[next_line_];
    passes = (passes + 1) % loop.times;
    next_line_ = passes == 0 ? next_line_ + 1 : next_line_ - loop.loop_lines;
  }
  segment_ = &script_.lines_[next_line_++].segment;
  ticks_left_ = segment_->ticks;
  start_yaw_ = segment_->look_yaw.value_or(input_.yaw);
  start_pitch_ = clamp_pitch(segment_->look_pitch.value_or(input_.pitch));
  input_.held = segment_->held;
  input_.forward = segment_->forward;
  input_.strafe = segment_->strafe;
  input_.commands = segment_->commands ? &*segment_->commands : nullptr;
  is_turning_ = segment_->turn_yaw != 0 || segment_->turn_pitch != 0;
  next_turn_ = turns_ahead;
  input_.yaw = start_yaw_ + segment_->turn_yaw;
  input_.pitch = start_pitch_ + segment_->turn_pitch;
}

void ScriptCursor::foresee() {
  const Segment& segment = *segment_;
  const auto count = static_cast<std::size_t>(std::min(ticks_left_, Ticks{turns_ahead}));
  Ticks elapsed = segment.ticks - ticks_left_;
  for (std::size_t turn = 0; turn < count; ++turn) {
    const double done = static_cast<double>(++elapsed) / static_cast<double>(segment.ticks);
    facings_[turn].yaw = start_yaw_ + segment.turn_yaw * done;
    pitches_[turn] = clamp_pitch(start_pitch_ + segment.turn_pitch * done);
  }
  complete(facings_, count);
  next_turn_ = 0;
}

}  // namespace voxstep
