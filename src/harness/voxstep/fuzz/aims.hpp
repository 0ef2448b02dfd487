#pragma once

#include <cstdint>
#include <vector>

#include "voxstep/engine/profile.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/scenario/draft.hpp"

// Chance alone seldom walks into a corner on the exact diagonal, or falls far with one key held.
// So most invariants of behaviour have cases made for them.

namespace voxstep {

enum class Aim : std::uint8_t {
  anything,
  collisions,
  drops,
  slides,
  views,
  diagonals,
  turns,
  tick_rates,
  edges,
  placing,
  falls,
  eyes,
  ladders,
  near_planes,
  grips,
  splashes,
  descents
};

/// The aims of a campaign: `anything`, and one for each invariant of behaviour.
std::vector<Aim> aims_for(const Invariants& invariants);

/// How many kinds of case an aim has.
int kinds_of(Aim aim);

/// Switches on the mechanics that an aim is about, and varies what bears on them.
void tune_for(Aim aim, Physics& physics, Rng& rng);

/// What a case is made for.
struct Aiming {
  const Draft& like;  ///< It gives the physics, the cell size and the tick rate.
  const EngineProfile& engine;
  const std::vector<BlockId>& palette;
  int kind;
  Rng& rng;
};

/// A case at the origin, where the ground's top is at y = 0 and ahead is north.
struct Sketch {
  std::vector<Fill> blocks;
  Vec3 feet;  ///< In cells.
  std::vector<Segment> inputs;
  bool may_fly = false;
  std::optional<CameraSettings> camera{};
};

/// For any aim but `anything`.
Sketch draw_sketch(Aim aim, const Aiming& aiming);

/// The sketch as a draft like this one, turned left by quarters and moved to `origin`.
Draft placed_sketch(const Sketch& sketch, Draft like, int quarter_turns, const Cell& origin);

namespace sketches {

/// Keys held for a time, at one yaw and pitch.
Segment hold(const Aiming& aiming, double seconds, Actions held = {}, double yaw = 0,
             double pitch = 0);

/// Square ground, this many cells each way from the origin.
Fill yard(int half);
/// Of the body, in cells.
double half_width(const Aiming& aiming);

// moving_sketches.cpp
Sketch diagonal(const Aiming& aiming);
Sketch turn(const Aiming& aiming);
Sketch timed(const Aiming& aiming);
Sketch edge(const Aiming& aiming);
Sketch fall(const Aiming& aiming);

// meeting_sketches.cpp
Sketch collision(const Aiming& aiming);
Sketch drop(const Aiming& aiming);
Sketch slide(const Aiming& aiming);
Sketch view(const Aiming& aiming);
Sketch placing(const Aiming& aiming);
Sketch eye(const Aiming& aiming);
Sketch ladder(const Aiming& aiming);
Sketch close_look(const Aiming& aiming);

// rule_sketches.cpp
Sketch changing_grip(const Aiming& aiming);
Sketch splash(const Aiming& aiming);
Sketch descent(const Aiming& aiming);
void tune_for_grip(Physics& physics, Rng& rng);
void tune_for_splash(Physics& physics, Rng& rng);
void tune_for_descent(Physics& physics, Rng& rng);

}  // namespace sketches
}  // namespace voxstep
