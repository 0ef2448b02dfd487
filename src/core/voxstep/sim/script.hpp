#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "voxstep/math/duration.hpp"
#include "voxstep/sim/input.hpp"

namespace voxstep {

/// One input held for a number of ticks.
struct Segment {
  Ticks ticks = 0;
  Actions held{};
  double forward = 0;
  double strafe = 0;
  std::optional<double> look_yaw{};  ///< Set on the first tick, as is the pitch.
  std::optional<double> look_pitch{};
  double turn_yaw = 0;  ///< Spread evenly over the ticks, as is the pitch.
  double turn_pitch = 0;
  std::optional<Commands> commands{};  ///< Run on the first tick.
  /// For a caller that may end it early: which of its conditions does. A ScriptCursor ignores it.
  std::optional<std::size_t> wait{};
};

/// Segments in order, with repeats kept as loops. Parts that last no time are dropped.
class Script {
 public:
  void add(Segment segment);
  /// The caller keeps the total within the range of Ticks.
  void add_repeat(Ticks times, Script body);

  Ticks ticks() const { return ticks_; }

  /// `change` may alter anything of a segment but its length.
  template <class Change>
  void change_each(Change&& change) {
    for (Line& line : lines_) {
      change(line.segment);
    }
  }

 private:
  friend class SegmentCursor;

  struct Line {
    Segment segment;
    Ticks times = 0;             ///< If not 0, the line is the end of a loop and has no segment.
    std::size_t loop_lines = 0;  ///< How many lines before it the loop holds.
  };

  std::vector<Line> lines_;
  Ticks ticks_ = 0;
};

/// Goes through the segments of a script, which must outlive it, and round its loops.
class SegmentCursor {
 public:
  explicit SegmentCursor(const Script& script) : script_(script), passes_(script.lines_.size()) {}

  /// Stop once their lengths add up to script.ticks().
  const Segment& next();

 private:
  const Script& script_;
  std::vector<Ticks> passes_;  ///< For each loop's end, the passes made so far.
  std::size_t next_line_ = 0;
};

/// Turns a script, which must outlive it, into one Input a tick.
class ScriptCursor {
 public:
  /// How many inputs it works out at a time.
  static constexpr std::size_t batch_size = 64;

  ScriptCursor(const Script& script, double yaw, double pitch);

  /// Take script.ticks() inputs at most.
  const Input& next() { return next(1).front(); }

  /// The inputs of one tick or more, and of `most` at most. They last until the next call.
  std::span<const Input> next(Ticks most) {
    if (given_ == ready_) {
      refill();
    }
    const std::size_t count = std::min(ready_ - given_, static_cast<std::size_t>(most));
    return std::span(inputs_).subspan(std::exchange(given_, given_ + count), count);
  }

 private:
  void begin_segment();
  void refill();

  SegmentCursor segments_;
  const Segment* segment_ = nullptr;
  Ticks elapsed_ = 0;  ///< The segment's ticks that have been turned into inputs.
  double start_yaw_ = 0;
  double start_pitch_ = 0;
  std::array<Input, batch_size> inputs_{};
  std::size_t ready_ = 1;  ///< At first, one input holds the angles of the spawn.
  std::size_t given_ = 1;
};

}  // namespace voxstep
