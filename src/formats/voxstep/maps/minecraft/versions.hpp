#pragma once

#include <cstdint>
#include <optional>

#include "voxstep/maps/minecraft/block_state.hpp"

// What the names and numbers of older versions stand for today.

namespace voxstep {

/// Which names a file uses. 1.13 renamed most blocks, and began to save their joins. A chunk that
/// is `half_upgraded` has the new names, and gets its joins when a player first comes near.
enum class Era : std::uint8_t { before_1_13, since_1_13, half_upgraded, undated };

/// From a file's `DataVersion`.
constexpr Era era_of(std::int64_t data_version) {
  constexpr int first_flattened = 1451;
  return data_version < first_flattened ? Era::before_1_13 : Era::since_1_13;
}

/// A state of 1.13 or later, as it is today.
BlockState upgraded(BlockState state);

/// A block with no such id is `unknown:ID`. A data value that it never has counts as a near one.
BlockState state_of_id(std::size_t id, std::size_t data);

/// Today's state, if this one is 1.12's. In an undated file it is, unless it is whole and right in
/// a later version.
std::optional<BlockState> from_1_12(const BlockState& saved, Era era);

}  // namespace voxstep
