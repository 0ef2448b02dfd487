#pragma once

#include <cstdint>

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep::fast {

/// The traits of the blocks in the chunks around one body in one world, so that a ladder or a slab
/// slows only the ticks that are near it.
class NearbyTraits {
 public:
  /// False if no block with the trait lies within `reach` cells of the body.
  bool may_have(Trait trait, const World& world, const Body& body, const Vec3& position) {
    if (world.revision() != revision_ || !contains(positions_, position)) {
      survey(world, body, copy_of(position));
    }
    return traits_.has(trait);
  }

  static constexpr double reach = 1.5;

 private:
  [[gnu::noinline]] void survey(const World& world, const Body& body, const Vec3& position) {
    constexpr double leeway = 2;
    revision_ = world.revision();
    positions_ = grown({position, position}, Vec3(leeway * world.cell_size()));
    traits_ = {};
    const Box region = grown(body.box_at(position), Vec3((leeway + reach) * world.cell_size()));
    world.for_each_chunk(cells_near(world, region),
                         [&](const Chunk& chunk, const Cell&, const CellRange&) {
                           traits_.add_all(chunk.traits());
                         });
  }

  std::uint64_t revision_ = 0;
  Box positions_;  ///< `traits_` holds while the feet stay in this box.
  Traits traits_;
};

}  // namespace voxstep::fast
