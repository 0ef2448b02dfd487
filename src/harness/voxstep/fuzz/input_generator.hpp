#pragma once

#include <vector>

#include "voxstep/math/rng.hpp"
#include "voxstep/scenario/draft.hpp"

namespace voxstep {

/// What the inputs of a case may do, and where.
struct InputScope {
  Actions allowed;
  bool may_edit = false;  ///< And select, damage and heal.
  bool starts_high = false;
  std::vector<BlockId> palette;
  Ticks ticks = 0;
  CellRange play_area;
  bool may_be_analog = true;
};

/// Inputs that lean on walls, graze corners and jump at ledges, for a draft whose spawn is set.
std::vector<Segment> draw_inputs(const Draft& draft, const InputScope& scope, Rng& rng);

/// What must fit at a spawn that keeps about `clearance` from walls and ceilings. An engine with a
/// skin may not be able to start in touch with one.
Body body_to_spawn(const Physics& physics, double clearance);

/// A free place in the play area, often as near to something as `clearance` allows.
Vec3 draw_spawn_position(const World& world, const Physics& physics, const CellRange& play_area,
                         double clearance, Rng& rng);

/// The first place at or over these feet where the body fits.
Vec3 lifted_clear(const World& world, const Body& body, Vec3 feet);

}  // namespace voxstep
