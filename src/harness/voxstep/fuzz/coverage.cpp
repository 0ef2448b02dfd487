#include "voxstep/fuzz/coverage.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/sim/run_hash.hpp"

namespace voxstep {

void add_to(Coverage& total, const Coverage& part) {
  total.cases += part.cases;
  total.ticks += part.ticks;
  total.checksum += part.checksum;
  total.motionless_cases += part.motionless_cases;
  total.has_contact = total.has_contact || part.has_contact;
  total.checked.add_all(part.checked);
  for (const auto& [name, count] : part.counts) {
    total.counts[name] += count;
  }
}

void CoverageCounter::see_move(const Player& player) {
  const Cell& normals = player.contact_normals;
  const Vec3 travel = player.position - position_;
  // Count no wall hits until the player has moved, since a motionless controller looks blocked.
  has_walked_ = has_walked_ || horizontal(travel) != Vec3(0);
  const bool is_new_wall =
      (normals.x != 0 && normals.x != normals_.x) || (normals.z != 0 && normals.z != normals_.z);
  const bool meets_wall = is_new_wall && has_walked_;
  count(CoverageKind::landings, player.on_ground && !on_ground_);
  count(CoverageKind::wall_hits, meets_wall);
  count(CoverageKind::corner_hits, meets_wall && normals.x != 0 && normals.z != 0);
  count(CoverageKind::ceiling_hits, normals.y < 0 && normals_.y >= 0);
  count(CoverageKind::step_ups, on_ground_ && player.on_ground && travel.y > 0.1 * cell_size_);
  count(CoverageKind::jumps, on_ground_ && !player.on_ground && travel.y > 0);
  count(CoverageKind::swimming_ticks, player.in_water);
  count(CoverageKind::climbing_ticks, player.climbing);
  count(CoverageKind::fast_moves, largest_magnitude(travel) > cell_size_);
  has_moved_ = has_moved_ || travel != Vec3(0);
  has_contact_ = has_contact_ || player.on_ground || meets_wall || normals.y < 0;
  position_ = player.position;
  normals_ = normals;
  on_ground_ = player.on_ground;
}

Coverage CoverageCounter::total(const Player& last) const {
  RunHash hash;
  hash.add(last);
  Coverage coverage{
      1,           static_cast<std::uint64_t>(last.tick), {}, hash.value(), has_moved_ ? 0U : 1U,
      has_contact_};
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
    coverage.counts[name_of(static_cast<CoverageKind>(kind))] = counts_[kind];
  }
  return coverage;
}

}  // namespace voxstep
