#pragma once

#include <cstdint>

#include "voxstep/sim/player.hpp"

namespace voxstep {

/// A running digest of the player at every tick and of every change to the world. Users store it,
/// so what goes in, and in what order, is part of the output format.
class RunHash {
 public:
  void add(const Player& player);
  void add(const Fill& fill, const BlockTypes& types);

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace voxstep
