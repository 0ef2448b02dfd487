#pragma once

#include <span>

#include "voxstep/collision/move.hpp"
#include "voxstep/sim/input.hpp"

// All that the rules see of the short cuts. None of them changes a result.

namespace voxstep::fast {

/// What the short cuts remember from one tick to the next. It belongs to one body in one world: it
/// notices an edit, but not another world. Given null, each function takes the plain way.
struct Cache;

/// The same as voxstep::move_body.
Move move_body(Cache* cache, const World& world, const Body& body, const Vec3& position,
               const Vec3& travel, double step_height, bool on_ground);

/// False only if no block with the trait lies within a cell of the body.
bool may_touch(Cache* cache, Trait trait, const World& world, const Body& body,
               const Vec3& position);

/// Fills in `foreseen` for one of a ScriptCursor's batches. A processor overlaps these sines, where
/// a tick would have to wait for its own.
void precompute_facings(std::span<Input> inputs);

}  // namespace voxstep::fast
