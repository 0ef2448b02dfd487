#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

#include "voxstep/collision/body.hpp"

// A row for each way of moving. The row NAME makes `Motion::NAME` and the value "NAME" of
// `physics.motion`, and stands for the function `NAME_motion` in motion/NAME.cpp.
#define VOXSTEP_MOTIONS(ROW) \
  ROW(direct)                \
  ROW(inertial)

namespace voxstep {

#define VOXSTEP_ENUMERATOR(name) name,
#define VOXSTEP_NAME(name) #name,
enum class Motion : std::uint8_t { VOXSTEP_MOTIONS(VOXSTEP_ENUMERATOR) };

constexpr auto enum_names(Motion /*tag*/) {
  return std::to_array<std::string_view>({VOXSTEP_MOTIONS(VOXSTEP_NAME)});
}
#undef VOXSTEP_ENUMERATOR
#undef VOXSTEP_NAME

struct Input;
struct Player;
struct Rules;
struct TickBatch;

namespace fast {
struct Cache;
}  // namespace fast

/// One move that has been made: a tick's, or that of one of its substeps.
struct CompletedMove {
  const Rules& rules;
  const Player& before;
  const Player& after;
  const Input& input;
};

/// What the rules of movement allowed a move to do, for the audit to hold it to.
struct MoveLimits {
  double rise;         ///< How far it could go up by its velocity, without a step.
  double step_height;  ///< The highest top that it could step onto.
  bool may_step;
  Body body;       ///< As it was during the move, since a pose may change it.
  double dip = 0;  ///< How far it could have fallen on its way, before a step took it back up.
  bool is_teleport = false;  ///< The game put the player there, so no path need lead to it.
  bool may_hang = false;     ///< A liquid or a ladder may count as ground.
  double level_speed = std::numeric_limits<double>::infinity();  ///< The most, on X and Z.
};

namespace detail {

struct MotionModel {
  /// `play_ticks`, fitted to this motion.
  void (*play)(const TickBatch& batch, fast::Cache* cache);
  MoveLimits (*limits)(const CompletedMove& move);
};

#define VOXSTEP_DECLARATION(name) MotionModel name##_motion();
VOXSTEP_MOTIONS(VOXSTEP_DECLARATION)
#undef VOXSTEP_DECLARATION

const MotionModel& model_of(Motion motion);

}  // namespace detail

}  // namespace voxstep
