#include "voxstep/world/chunk.hpp"

#include <algorithm>

namespace voxstep {

bool Chunk::has_any_in_columns(Trait trait, glm::ivec2 min, glm::ivec2 max,
                               unsigned heights) const {
  for (int x = min[0]; x <= max[0]; ++x) {
    for (int z = min[1]; z <= max[1]; ++z) {
      if ((bits_at(trait, x, z) & heights) != 0) {
        return true;
      }
    }
  }
  return false;
}

Chunk::ColumnIndex Chunk::copy_column(ColumnIndex original) {
  Column copy = columns_[original];
  copy.uses = 0;
  if (unused_columns_ == 0) {
    columns_.push_back(copy);
    return static_cast<ColumnIndex>(columns_.size() - 1);
  }
  --unused_columns_;
  const auto unused = std::ranges::find(columns_, 0, &Column::uses);
  *unused = copy;
  return static_cast<ColumnIndex>(unused - columns_.begin());
}

void Chunk::fill_columns(const CellRange& range, BlockId block, Traits traits) {
  // The column that was copied last, and its copy. Neighbours that shared the one share the other.
  int original = -1;
  ColumnIndex copy = 0;
  for (int x = range.min.x; x <= range.max.x; ++x) {
    for (int z = range.min.z; z <= range.max.z; ++z) {
      occupied_places_ -= static_cast<int>(bits_at(Trait::present, x, z) != 0);
      ColumnIndex& index = column_at_[place(x, z)];
      if (index != original && columns_[index].uses > 1) {
        original = index;
        copy = copy_column(index);
        write(columns_[copy], range, block, traits);
      }
      if (index == original) {
        unused_columns_ += static_cast<int>(--columns_[index].uses == 0);
        ++columns_[copy].uses;
        index = copy;
      } else {
        write(columns_[index], range, block, traits);
      }
      occupied_places_ += static_cast<int>(bits_at(Trait::present, x, z) != 0);
    }
  }
}

}  // namespace voxstep
