#pragma once

#include <span>

#include "voxstep/collision/move.hpp"
#include "voxstep/sim/input.hpp"

// All that the rules see of the short cuts. None of them changes a result.

namespace voxstep::fast {

/// What the short cuts remember from one tick to the next. It belongs to one body in one world: it
/// notices an edit, but not another world. Given null, each function takes the plain way.
struct Cache;

/// The world, with a list of the blocks that were last read. Either lasts until an edit.
NearbyBlocks known_blocks(Cache* cache, const World& world);
/// The same, having read those that this box meets on a short way.
NearbyBlocks blocks_along(Cache* cache, const World& world, const Box& body, const Vec3& travel);

/// False only if the body touches no block with the trait here. If it is false of two places, it
/// is so between them.
bool may_touch(Cache* cache, Trait trait, const World& world, const Vec3& position);

/// The same as voxstep::move_body.
Move move_body(Cache* cache, const World& world, const Body& body, const Vec3& position,
               const Vec3& travel, double step_height, bool on_ground);

/// Fills in `foreseen` for one of a ScriptCursor's batches. A processor overlaps these sines, where
/// a tick would have to wait for its own.
void precompute_facings(std::span<Input> inputs);

}  // namespace voxstep::fast
