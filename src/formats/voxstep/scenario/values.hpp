#pragma once

#include <span>

#include "voxstep/json/node.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/shot.hpp"

// Values that both files and the command line give. These throw InputError.

namespace voxstep {

/// All but the last: air is a kind of its own, with one member.
constexpr auto definable_kinds =
    std::span(words_of<BlockKind>).first(words_of<BlockKind>.size() - 1);

BlockId read_block_name(const Node& node, const BlockTypes& types);
/// Adds what a `record` list names.
void read_extras(const Node& node, Extras& extras);
/// Adds the invariants that a list names, or `all`.
void read_invariants(const Node& node, InvariantExpectation& rule);
/// `[x0, y0, z0, x1, y1, z1]`: two opposite corners, in world units.
Box read_region(const Node& node);

/// The keys of a snapshot that say how it is taken.
void read_shot(Fields& fields, Shot& shot);

}  // namespace voxstep
