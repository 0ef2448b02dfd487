#pragma once

#include <cstdint>

#include "voxstep/fast/clearance.hpp"
#include "voxstep/fast/short_cuts.hpp"

namespace voxstep::fast {

struct Cache {
  /// Forgets all, if the world has been edited.
  void keep_up_with(const World& world) {
    if (world.revision() != revision) [[unlikely]] {
      revision = world.revision();
      list.region = clearance.positions = no_box;
    }
  }

  /// Reads the blocks around `body`, and some way ahead along `travel`.
  void cover(const World& world, const Box& body, const Vec3& travel);

  std::uint64_t revision = 0;
  Clearance clearance;
  unsigned misses = 0;  ///< How many moves in a row no clearance has held.
  BlockList list;
};

}  // namespace voxstep::fast
