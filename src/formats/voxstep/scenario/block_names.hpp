#pragma once

#include <optional>
#include <vector>

#include "voxstep/json/keys.hpp"
#include "voxstep/world/block_types.hpp"

// Blocks, as files and the command line name them. Reading one throws InputError.

namespace voxstep {

/// A Minecraft block that is not yet among the types is added to them.
BlockId read_block_name(const Node& node, BlockTypes& types);
/// All the types that a name stands for in an expectation, however each was written.
std::vector<BlockId> read_matching_blocks(const Node& node, BlockTypes& types);
void check_room_for_type(const Node& node, const BlockTypes& types);

Json block_name_schema();

/// `Field` is a BlockId, or an optional one.
template <class Field>
Form block_form(Field& block, BlockTypes& types) {
  return {[&](const Node& node) { block = read_block_name(node, types); }, block_name_schema,
          [&] {
            return std::optional(block) ? Json(full_name(types[*std::optional(block)])) : Json();
          }};
}

}  // namespace voxstep
