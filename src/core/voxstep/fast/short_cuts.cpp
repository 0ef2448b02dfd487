#include "voxstep/fast/short_cuts.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/colliders.hpp"
#include "voxstep/fast/cache.hpp"

namespace voxstep::fast {
namespace {

/// Gives BoxSearch's answers for a move that a Clearance holds.
class ClearSearch {
 public:
  ClearSearch(const World& world, const Body& its_body, const Cache& cache)
      : body(its_body), world_(world), cache_(cache), walls_(cache.clearance.walls) {}

  template <int Axis>
  double stop_along(const Vec3& position, double travel) const {
    return std::min(std::max(position[Axis] + travel, walls_.min[Axis]), walls_.max[Axis]);
  }

  detail::Impact first_impact(const Vec3& position, const Vec3& travel) const {
    const double slack = cache_.clearance.slack;
    detail::Impact first;
    for (std::size_t rank = 0; rank < detail::tie_order.size(); ++rank) {
      const int axis = detail::tie_order[rank];
      const double way = travel[axis];
      const double end = position[axis] + way;
      const bool is_low = end - slack < walls_.min[axis] && way < 0;
      if (is_low || (end + slack > walls_.max[axis] && way > 0)) {
        const double contact = is_low ? walls_.min[axis] : walls_.max[axis];
        // The usual case, of a wall that the body already touches, needs no division.
        const bool touches = is_low ? position[axis] <= contact : position[axis] >= contact;
        const double time = touches ? 0 : (contact - position[axis]) / way;
        if (time == 0) {
          return {0, 1, rank, contact};
        }
        first = time < std::min(first.time, 1.0) ? detail::Impact{time, 1, rank, contact} : first;
      }
    }
    return first;
  }

  static void slide_line(const Vec3& travel, Slide& slide) { slide.position += travel; }

  void step_up(const Vec3& start, const Vec3& travel, double step_height, Move& move) const {
    // A wall that is higher than a step stops the body at every height that it could rise to.
    if (cache_.clearance.lowest_wall > start.y + step_height + cache_.clearance.slack) {
      return;
    }
    Move stepped{{copy_of(move.position), copy_of(move.blocked), copy_of(move.normals)}};
    plain().step_up(copy_of(start), copy_of(travel), step_height, stepped);
    move = stepped;
  }

  double top_underfoot(const Vec3& position) const {
    const Box& positions = cache_.clearance.positions;
    const bool is_in_the_air =
        position.y > positions.min.y + cache_.clearance.slack && encloses(positions, position);
    return is_in_the_air ? never : plain().top_underfoot(copy_of(position));
  }

  const Body& body;

 private:
  detail::BoxSearch plain() const { return {{world_, &cache_.list}, body}; }

  const World& world_;
  const Cache& cache_;
  const Box& walls_;
};

/// Says whether the new clearance holds the move.
bool survey(Cache& cache, const World& world, const Body& body, const Heading& heading) {
  const auto& [position, travel, on_ground] = heading;
  const bool is_among_shapes =
      cache.list.traits.has(Trait::shaped) && encloses(cache.list.region, position);
  if (is_among_shapes || !survey_cubes(world, body, heading, cache.clearance)) {
    blocks_along(&cache, world, body.box_at(position), travel);
    survey_boxes(cache.list, world, body, heading, cache.clearance);
  }
  return cache.clearance.holds(position, travel);
}

/// Catches up with a body that leaves its clearance, and says whether a new one holds the move.
VOXSTEP_NOINLINE VOXSTEP_FLATTEN bool renew(Cache& cache, const World& world, const Body& body,
                                            Vec3 position, Vec3 travel, bool on_ground) {
  // The next move of so fast a body would need another list.
  if (!(largest_magnitude(travel) <= 4 * std::max(world.cell_size(), body.width()))) {
    return false;
  }
  // A body that is wedged, or is quick, would waste a survey on every move.
  const bool is_worth_trying = cache.misses < 3 || cache.misses % 8 == 0;
  const bool stops_at_faces = body.collider() != Collider::discrete && body.skin() == 0;
  // On the tick after a step off an edge, the body still counts as on the ground.
  const bool stands = on_ground && cache.misses == 0;
  if (is_worth_trying && stops_at_faces &&
      survey(cache, world, body, {copy_of(position), copy_of(travel), stands})) {
    cache.misses = 0;
    return true;
  }
  // One miss is mostly a step off an edge, which is not worth a list.
  if (++cache.misses > 1) {
    blocks_along(&cache, world, body.box_at(position), travel);
  }
  return false;
}

}  // namespace

NearbyBlocks known_blocks(Cache* cache, const World& world) {
  if (cache == nullptr) {
    return world;
  }
  cache->keep_up_with(world);
  return {world, &cache->list};
}

NearbyBlocks blocks_along(Cache* cache, const World& world, const Box& body, const Vec3& travel) {
  const NearbyBlocks blocks = known_blocks(cache, world);
  if (cache != nullptr &&
      !encloses(cache->list.region, grown(stretched(body, travel), Vec3(cache->list.slack)))) {
    cache->cover(world, body, travel);
  }
  return blocks;
}

bool may_touch(Cache* cache, Trait trait, const World& world, const Vec3& position) {
  if (cache == nullptr || !world.may_have(trait)) {
    return world.may_have(trait);
  }
  cache->keep_up_with(world);
  return cache->clearance.traits.has(trait) || !encloses(cache->clearance.positions, position);
}

Move move_body(Cache* cache, const World& world, const Body& body, const Vec3& position,
               const Vec3& travel, double step_height, bool on_ground) {
  const NearbyBlocks blocks = known_blocks(cache, world);
  if (cache != nullptr &&
      (cache->clearance.holds(position, travel) ||
       renew(*cache, world, body, copy_of(position), copy_of(travel), on_ground))) [[likely]] {
    ClearSearch search(world, body, *cache);
    return detail::slide_and_step(search, position, travel, step_height, on_ground);
  }
  return voxstep::move_body(blocks, body, copy_of(position), copy_of(travel), step_height,
                            on_ground);
}

}  // namespace voxstep::fast
