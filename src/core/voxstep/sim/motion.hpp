#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "voxstep/collision/body.hpp"

// A row for each way of moving. The row NAME makes `Motion::NAME` and the value "NAME" of
// `physics.motion`, and stands for the function `NAME_motion` in the folder `motion`.
#define VOXSTEP_MOTIONS(ROW) \
  ROW(direct)                \
  ROW(inertial)              \
  ROW(minecraft)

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
struct Spawn;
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
  double gap = 0;  ///< How far short of a surface it could stop, and still count as stopped by it.
  /// If not 0, a step may end level with any face that is this near, and with nothing underfoot.
  double step_reach = 0;
};

/// What the loader and the harness need to know of a motion.
struct MotionTraits {
  /// If not, it is one game's own: its body and speeds are fixed, its cells are of size 1, its keys
  /// are up or down, and its only mode is walk.
  bool is_tunable = true;
  std::optional<double> tick_rate{};  ///< If it runs at only one.
  double skin = 0;                    ///< How far the body may reach into a solid.
  double sneaking_diagonal_gain = 1;  ///< Its speed then, against that of sneaking straight.
};

const MotionTraits& traits_of(Motion motion);

namespace detail {

struct MotionModel {
  /// `play_ticks`, fitted to this motion.
  void (*play)(const TickBatch& batch, fast::Cache* cache);
  MoveLimits (*limits)(const CompletedMove& move);
  /// Gives a new player what depends on the ground and the water at the spawn.
  void (*settle_spawn)(Player& player, const World& world, const Rules& rules, const Spawn& spawn);
  MotionTraits traits{};
};

#define VOXSTEP_DECLARATION(name) MotionModel name##_motion();
VOXSTEP_MOTIONS(VOXSTEP_DECLARATION)
#undef VOXSTEP_DECLARATION

const MotionModel& model_of(Motion motion);

}  // namespace detail

}  // namespace voxstep
