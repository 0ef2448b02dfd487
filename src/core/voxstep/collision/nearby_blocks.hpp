#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep {

/// What a world has in one region, read out beforehand.
struct BlockList {
  static constexpr std::size_t capacity = 128;
  /// Not a Box and a Cell, which would be zeroed whenever a list is made.
  struct Solid {
    Vec3 min;
    Vec3 max;
    Cell cell;
  };

  std::span<const Solid> solids() const { return {slots.data(), size}; }

  Box region = no_box;
  double slack = 0;       ///< More than any rounding or contact margin in the region.
  bool is_whole = false;  ///< If not, the region has too many solids to list.
  Traits traits;
  std::size_t size = 0;
  std::array<Solid, capacity> slots;  ///< In the order in which a search of the world meets them.
};

/// A world's blocks, as the colliders ask for them. It answers from a list where that covers the
/// question, and else from the world.
class NearbyBlocks {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): a world is one with no list.
  NearbyBlocks(const World& world, const BlockList* list = nullptr) : world_(world), list_(list) {}

  const World& world() const { return world_; }

  /// False only if no block with the trait has its cell in `region`.
  bool may_have(Trait trait, const Box& region) const {
    return world_.may_have(trait) && (!lists(region) || list_->traits.has(trait));
  }

  /// As voxstep::for_each_solid.
  template <class Visit>
  void for_each_solid(const Box& region, double body_width, Visit&& visit) const {
    if (lists(region)) {
      for_each_listed([](const BlockList::Solid&) { return true; }, visit);
    } else {
      out_of_line([&] { voxstep::for_each_solid(world_, region, body_width, visit); });
    }
  }

  /// As voxstep::for_each_solid_along.
  template <class Visit>
  void for_each_solid_along(const Box& start, double body_width, const Vec3& travel,
                            Visit&& visit) const {
    if (const Box region = stretched(start, travel); lists(region)) {
      const Box near = grown(region, Vec3(list_->slack));
      for_each_listed(
          [&](const BlockList::Solid& it) {
            return overlap(near, {it.min, it.max});
          },
          visit);
    } else {
      out_of_line([&] { voxstep::for_each_solid_along(world_, start, body_width, travel, visit); });
    }
  }

  /// The same, with all the solids of the cells on the way, touched or not. It may leave out those
  /// that are wholly below `start`.
  template <class Visit>
  void for_each_solid_in_cells_along(const Box& start, double body_width, const Vec3& travel,
                                     Visit&& visit) const {
    if (const Box region = stretched(start, travel); lists(region)) {
      const CellRange cells = cells_near(world_, region);
      for_each_listed([&](const BlockList::Solid& it) { return contains(cells, it.cell); }, visit);
    } else {
      out_of_line([&] { voxstep::for_each_solid_along(world_, start, body_width, travel, visit); });
    }
  }

  /// Calls visit(box, cell) for the solids of the blocks that touch `region`.
  template <class Visit>
  void for_each_block_box(const Box& region, Visit&& visit) const {
    if (lists(region)) {
      for (const BlockList::Solid& solid : list_->solids()) {
        visit(Box{solid.min, solid.max}, solid.cell);
      }
      return;
    }
    out_of_line([&] {
      for_each_block_met(world_, Trait::solid, cells_near(world_, region), 0,
                         [&](const CellRange& cells, const BlockType& type) {
                           for (const Box& part : type.boxes) {
                             visit(world_.place_box(cells.min, part), cells.min);
                           }
                         });
    });
  }

 private:
  /// A search of the world is far longer than one of the list, and would be copied into each
  /// caller.
  template <class Search>
  VOXSTEP_NOINLINE VOXSTEP_FLATTEN static void out_of_line(const Search& search) {
    search();
  }

  bool lists(const Box& region) const {
    return list_ != nullptr && list_->is_whole && encloses(list_->region, region);
  }

  template <class Wanted, class Visit>
  void for_each_listed(const Wanted& is_wanted, Visit& visit) const {
    if (const auto floor = world_.floor_y()) {
      visit(floor_box(*floor));
    }
    for (const BlockList::Solid& solid : list_->solids()) {
      if (is_wanted(solid)) {
        visit(Box{solid.min, solid.max});
      }
    }
  }

  const World& world_;
  const BlockList* list_;
};

}  // namespace voxstep
