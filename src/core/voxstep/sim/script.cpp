#include "voxstep/sim/script.hpp"

#include <iterator>

#include "voxstep/fast/short_cuts.hpp"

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

const Segment& SegmentCursor::next() {
  while (script_.lines_[next_line_].times != 0) {
    const Script::Line& loop = script_.lines_[next_line_];
    Ticks& passes = passes_[next_line_];
    passes = (passes + 1) % loop.times;
    next_line_ = passes == 0 ? next_line_ + 1 : next_line_ - loop.loop_lines;
  }
  return script_.lines_[next_line_++].segment;
}

ScriptCursor::ScriptCursor(const Script& script, double yaw, double pitch)
    : segments_(script), inputs_{Input{.yaw = yaw, .pitch = clamp_pitch(pitch)}} {}

void ScriptCursor::begin_segment() {
  segment_ = &segments_.next();
  elapsed_ = 0;
  const Input& last = inputs_[ready_ - 1];
  start_yaw_ = segment_->look_yaw.value_or(last.yaw);
  start_pitch_ = clamp_pitch(segment_->look_pitch.value_or(last.pitch));
}

void ScriptCursor::refill() {
  if (segment_ == nullptr || elapsed_ == segment_->ticks) {
    begin_segment();
  }
  const Segment& segment = *segment_;
  given_ = 0;
  ready_ = std::min(inputs_.size(), static_cast<std::size_t>(segment.ticks - elapsed_));
  const std::span inputs = std::span(inputs_).first(ready_);
  inputs.front() = {segment.held, segment.forward, segment.strafe, start_yaw_ + segment.turn_yaw,
                    start_pitch_ + segment.turn_pitch};
  std::ranges::fill(inputs.subspan(1), inputs.front());
  inputs.front().commands = elapsed_ == 0 && segment.commands ? &*segment.commands : nullptr;
  if (segment.turn_yaw != 0 || segment.turn_pitch != 0) {
    Ticks elapsed = elapsed_;
    for (Input& input : inputs) {
      const double done = static_cast<double>(++elapsed) / static_cast<double>(segment.ticks);
      input.yaw = start_yaw_ + segment.turn_yaw * done;
      input.pitch = clamp_pitch(start_pitch_ + segment.turn_pitch * done);
    }
    fast::precompute_facings(inputs);
  }
  elapsed_ += std::ssize(inputs);
}

}  // namespace voxstep
