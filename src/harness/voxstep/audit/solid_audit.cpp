#include "voxstep/audit/solid_audit.hpp"

#include <fmt/format.h>

#include "voxstep/audit/passage.hpp"
#include "voxstep/base/hints.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {
namespace {

constexpr const char* too_coarse =
    "; float32 is too coarse here to tell that from a rounding, so give --precision double if the "
    "engine uses doubles";

/// The face of the box that a point is nearest to being beyond.
std::string_view surface_toward(const Box& box, const Vec3& point) {
  const Vec3 beyond = glm::max(box.min - point, point - box.max);
  if (beyond.y < std::max(beyond.x, beyond.z)) {
    return "wall";
  }
  return point.y - box.max.y > box.min.y - point.y ? "floor" : "ceiling";
}

}  // namespace

std::string SolidAudit::name_solid(const Box& obstacle) const {
  const Box solid = nearby_.solid_of(obstacle);
  return solid.min.y < -1e100
             ? "the endless floor"
             : fmt::format("the solid from {} to {}", rounded(solid.min), rounded(solid.max));
}

std::optional<Violation> SolidAudit::check_inside(const Player& player,
                                                  std::span<const Box> obstacles,
                                                  const Vec3& depth) const {
  const Box* touched = obstacle_holding(obstacles, player.position, depth, nearby_.is_line());
  return touched != nullptr ? std::optional(overlap_with(*touched, player, obstacles))
                            : std::nullopt;
}

VOXSTEP_NOINLINE Violation SolidAudit::overlap_with(const Box& touched, const Player& player,
                                                    std::span<const Box> obstacles) const {
  const Vec3& feet = player.position;
  const Box* entered =
      obstacle_holding(obstacles, feet, tolerance_.shallow_depth_at(feet), nearby_.is_line());
  const Box& holder = entered != nullptr ? *entered : touched;
  const Vec3 within = glm::min(feet - holder.min, holder.max - feet);
  const double overlap = std::min({within.x, within.y, within.z});
  // A shallow overlap lies at the face that it is nearest to, wherever the body came from.
  const std::string_view surface =
      surface_toward(holder, entered != nullptr ? player.previous_position : feet);
  Violation violation{Invariant::never_inside,
                      player.tick,
                      surface,
                      fmt::format("at {}, the body is {:.3g} inside {}", describe(feet), overlap,
                                  name_solid(holder)),
                      entered != nullptr ? Severity::full : Severity::shallow,
                      overlap};
  violation.landmarks = {box_landmark("inside this", nearby_.solid_of(holder))};
  if (tolerance_.is_too_coarse_at(feet) && !tolerance_.is_past_rounding(within, feet)) {
    violation.what += too_coarse;
    violation.severity = Severity::undecided;
  }
  return violation;
}

std::optional<Violation> SolidAudit::check_passage(const AuditedMove& move) {
  const Vec3& from = move.before.position;
  const Vec3& to = move.after.position;
  const bool is_line = nearby_.is_line();
  if (move.limits.is_teleport) {
    crossing_.reset();
    return std::nullopt;
  }
  if (!crossing_ &&
      (from == to ||
       has_plain_way(move.obstacles,
                     {copy_of(from), copy_of(to), {}, copy_of(move.depth), is_line}))) {
    return std::nullopt;
  }
  const auto is_inside = [&](const Vec3& feet) {
    return obstacle_holding(move.obstacles, feet, tolerance_.shallow_depth_at(feet), is_line) !=
           nullptr;
  };
  if (!crossing_ && is_inside(from)) {
    return std::nullopt;
  }
  Crossing crossing =
      std::exchange(crossing_, std::nullopt).value_or(Crossing{from, move.after.tick, move.room});
  crossing.room = hull(crossing.room, move.room);
  if (is_inside(to)) {
    crossing_ = crossing;
    return std::nullopt;
  }
  return judge(crossing, move);
}

VOXSTEP_NOINLINE std::optional<Violation> SolidAudit::judge(const Crossing& crossing,
                                                            const AuditedMove& move) const {
  Passage passage{crossing.from, move.after.position, crossing.room, move.depth, nearby_.is_line()};
  NearbyObstacles around(world_, move.limits.body);
  const auto obstacles_in = [&](const Box& room) {
    return room == move.room ? move.obstacles : around.near(room);
  };
  std::span<const Box> obstacles = obstacles_in(passage.room);
  for (const Vec3& end : {passage.from, passage.to}) {
    // A shallow overlap at either end must not hide a wall between them.
    if (obstacle_holding(obstacles, end, passage.depth, passage.is_line) != nullptr) {
      passage.depth = glm::max(passage.depth, tolerance_.shallow_depth_at(end));
    }
  }
  Way way = find_way(obstacles, passage);
  if (way == Way::barred && move.limits.may_step && move.after.on_ground && move.limits.dip > 0) {
    passage.room.min.y -= move.limits.dip;
    obstacles = obstacles_in(passage.room);
    way = find_way(obstacles, passage);
  }
  if (way == Way::open) {
    return std::nullopt;
  }
  const Box& crossed = *std::ranges::find_if(obstacles, [&](const Box& box) {
    return cuts(box, passage.from, passage.to,
                passage.is_line ? passage.depth * Vec3(-1, 1, -1) : passage.depth);
  });
  const Ticks length = move.after.tick - crossing.tick + 1;
  Violation violation{
      .invariant = Invariant::never_through,
      .tick = move.after.tick,
      .surface = surface_toward(crossed, passage.from),
      .what =
          fmt::format("the body went from {} to {}{}, {} {}", rounded(passage.from),
                      rounded(passage.to), length > 1 ? fmt::format(" in {} ticks", length) : "",
                      way == Way::barred ? "through" : "past", name_solid(crossed)),
      .length = length,
      .landmarks = {box_landmark(way == Way::barred ? "passed through" : "passed",
                                 nearby_.solid_of(crossed))}};
  if (way == Way::unknown || tolerance_.is_too_coarse_at(passage.from)) {
    violation.what +=
        way == Way::unknown ? "; the search for a way round ran out of its budget" : too_coarse;
    violation.severity = Severity::undecided;
  }
  return violation;
}

}  // namespace voxstep::audit
