#pragma once

#include <array>
#include <cstddef>
#include <optional>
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
  friend class ScriptCursor;

  struct Line {
    Segment segment;
    Ticks times = 0;             ///< If not 0, the line is the end of a loop and has no segment.
    std::size_t loop_lines = 0;  ///< How many lines before it the loop holds.
  };

  std::vector<Line> lines_;
  Ticks ticks_ = 0;
};

/// Turns a script, which must outlive it, into one Input a tick.
class ScriptCursor {
 public:
  ScriptCursor(const Script& script, double yaw, double pitch);

  /// Call it script.ticks() times at most.
  const Input& next() {
    if (ticks_left_ == 0) {
      begin_segment();
    } else {
      input_.commands = nullptr;
    }
    if (is_turning_) {
      if (next_turn_ == turns_ahead) {
        foresee();
      }
      input_.foreseen = facings_[next_turn_];
      input_.yaw = facings_[next_turn_].yaw;
      input_.pitch = pitches_[next_turn_++];
    }
    --ticks_left_;
    return input_;
  }

 private:
  [[gnu::noinline]] void begin_segment();
  /// Works out a turn many ticks at a time, since all of a tick would otherwise wait for its sine.
  [[gnu::noinline]] void foresee();

  const Script& script_;
  std::vector<Ticks> passes_;  ///< For each loop's end, the passes made so far.
  std::size_t next_line_ = 0;
  const Segment* segment_ = nullptr;
  Ticks ticks_left_ = 0;
  bool is_turning_ = false;
  double start_yaw_ = 0;
  double start_pitch_ = 0;
  Input input_;

  static constexpr std::size_t turns_ahead = std::tuple_size_v<Facings>;
  Facings facings_{};
  std::array<double, turns_ahead> pitches_{};
  std::size_t next_turn_ = 0;
};

}  // namespace voxstep
