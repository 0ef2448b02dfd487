#include "voxstep/sim/script.hpp"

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
  elapsed_ = 0;
  start_yaw_ = segment_->look_yaw.value_or(input_.yaw);
  start_pitch_ = clamp_pitch(segment_->look_pitch.value_or(input_.pitch));
  input_.held = segment_->held;
  input_.forward = segment_->forward;
  input_.strafe = segment_->strafe;
}

const Input& ScriptCursor::next() {
  if (segment_ == nullptr || elapsed_ == segment_->ticks) {
    begin_segment();
  }
  input_.commands = elapsed_ == 0 && segment_->commands ? &*segment_->commands : nullptr;
  ++elapsed_;
  const double done = static_cast<double>(elapsed_) / static_cast<double>(segment_->ticks);
  input_.yaw = start_yaw_ + segment_->turn_yaw * done;
  input_.pitch = clamp_pitch(start_pitch_ + segment_->turn_pitch * done);
  return input_;
}

}  // namespace voxstep
