#include "voxstep/audit/move_audit.hpp"

#include <fmt/format.h>

#include "voxstep/audit/passage.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {
namespace {

/// The face of the box that a point is nearest to being beyond.
std::string_view surface_toward(const Box& box, const Vec3& point) {
  const Vec3 beyond = glm::max(box.min - point, point - box.max);
  if (beyond.y < std::max(beyond.x, beyond.z)) {
    return "wall";
  }
  return point.y - box.max.y > box.min.y - point.y ? "floor" : "ceiling";
}

}  // namespace

Vec3 rounding_at(const Vec3& point) {
  // Capped, so that a controller that jumps to 1e300 gets no tolerance that hides tunnelling.
  constexpr double past_every_block = 2e12;
  return glm::min(glm::abs(point), past_every_block) * 0x1p-48 + 4e-9;
}

MoveAudit::MoveAudit(const Simulation& run, const AuditSettings& settings,
                     const EngineProfile& profile)
    : run_(run),
      settings_(settings),
      least_depth_(settings.depth.value_or(profile.depth)),
      skin_(profile.skin * run.world().cell_size()),
      nearby_(run.world(), run.rules().body) {}

Vec3 MoveAudit::depth_at(const Vec3& point) const {
  return glm::max(rounding_at(point), least_depth_);
}

std::string MoveAudit::name_solid(const Box& obstacle) const {
  const Box solid = nearby_.solid_of(obstacle);
  return solid.min.y < -1e100
             ? "the endless floor"
             : fmt::format("the solid from {} to {}", rounded(solid.min), rounded(solid.max));
}

std::optional<Violation> MoveAudit::check_numbers(const Player& player) const {
  if (wants(Invariant::finite) && (!is_finite(player.position) || !is_finite(player.momentum))) {
    return Violation{Invariant::finite, player.tick, "",
                     fmt::format("the position is {} and the velocity {}",
                                 describe(player.position), describe(player.momentum))};
  }
  if (wants(Invariant::health_in_range) &&
      !(player.health >= 0 && player.health <= run_.rules().max_health)) {
    return Violation{
        Invariant::health_in_range, player.tick, "",
        fmt::format("health is {}, and max_health {}", player.health, run_.rules().max_health)};
  }
  if (wants(Invariant::in_bounds) && settings_.bounds &&
      !is_deep_in(*settings_.bounds, player.position, -depth_at(player.position))) {
    return Violation{Invariant::in_bounds, player.tick, "",
                     "the feet left the bounds, at " + rounded(player.position)};
  }
  return std::nullopt;
}

std::optional<Violation> MoveAudit::check_inside(const Player& player,
                                                 std::span<const Box> obstacles,
                                                 const Vec3& depth) const {
  const Box* holder = wants(Invariant::never_inside)
                          ? obstacle_holding(obstacles, player.position, depth, nearby_.is_line())
                          : nullptr;
  if (holder == nullptr) {
    return std::nullopt;
  }
  const Vec3 within = glm::min(player.position - holder->min, holder->max - player.position);
  return Violation{Invariant::never_inside, player.tick,
                   surface_toward(*holder, player.previous_position),
                   fmt::format("at {}, the body is {:.3g} inside {}", describe(player.position),
                               std::min({within.x, within.y, within.z}), name_solid(*holder))};
}

std::optional<Violation> MoveAudit::check_passage(const AuditedMove& move, const Box& room) const {
  const Vec3& from = move.before.position;
  const Vec3& to = move.after.position;
  const bool is_line = nearby_.is_line();
  if (from == to || has_free_path(move.obstacles, {from, to, room, move.depth, is_line}) ||
      obstacle_holding(move.obstacles, from, move.depth, is_line) != nullptr ||
      obstacle_holding(move.obstacles, to, move.depth, is_line) != nullptr) {
    return std::nullopt;
  }
  const auto crossed = std::ranges::find_if(move.obstacles, [&](const Box& box) {
    return cuts(box, from, to, is_line ? move.depth * Vec3(-1, 1, -1) : move.depth);
  });
  return Violation{Invariant::never_through, move.after.tick, surface_toward(*crossed, from),
                   fmt::format("the body went from {} to {}, through {}", rounded(from),
                               rounded(to), name_solid(*crossed))};
}

std::optional<Violation> MoveAudit::check_snag(const AuditedMove& move) const {
  // With no skin, a body can touch a corner exactly, which blocks it if it moves toward the corner.
  const bool has_ties = skin_ == 0;
  const Box swept =
      has_ties ? stretched(move.span, horizontal(glm::sign(move.after.velocity)) * move.depth)
               : move.span;
  // A line is refused its whole move, however far off the obstacle is.
  for (const int axis : {axis_x, axis_z}) {
    const int normal = nearby_.is_line() ? 0 : move.after.contact_normals[axis];
    const auto is_in_the_way = [&](const Box& box) {
      const double face = normal > 0 ? box.max[axis] : box.min[axis];
      const Vec3 least_overlap = has_ties ? rounding_at(move.after.position) / 16.0 : Vec3(0);
      return std::abs(face - move.after.position[axis]) <= move.depth[axis] + skin_ &&
             overlap_across(axis, grown(box, -least_overlap), swept);
    };
    if (normal != 0 && std::ranges::none_of(move.obstacles, is_in_the_way)) {
      return Violation{Invariant::no_snag, move.after.tick, "wall",
                       fmt::format("at {}, the body was stopped along {} with nothing in its way",
                                   describe(move.after.position), axis == axis_x ? "X" : "Z")};
    }
  }
  return std::nullopt;
}

std::optional<Violation> MoveAudit::check_rise(const AuditedMove& move) const {
  const double start = move.before.position.y;
  const double flight = move.limits.rise;
  const double highest = move.after.position.y - flight - 2 * move.depth.y - skin_;
  const auto is_step = [&](const Box& box) {
    return box.max.y >= highest && box.max.y <= start + move.limits.step_height + move.depth.y &&
           box.max.y <= move.after.position.y + move.depth.y &&
           overlap_across(axis_y, grown(box, move.depth), move.span);
  };
  if (highest <= start || (move.limits.may_step && std::ranges::any_of(move.obstacles, is_step))) {
    return std::nullopt;
  }
  return Violation{
      Invariant::rise_has_cause, move.after.tick, "",
      fmt::format(
          "the body rose by {:.6g} to {}; its velocity explains {:.6g}, and no step the rest",
          move.after.position.y - start, rounded(move.after.position), flight)};
}

std::optional<Violation> MoveAudit::check_support(const AuditedMove& move) {
  // Anywhere along the move, since a swept one may land and slide off the edge.
  const auto is_underfoot = [&](const Box& box) {
    return std::abs(box.max.y - move.after.position.y) <= move.depth.y &&
           overlap_across(axis_y, grown(box, move.depth), move.span);
  };
  if (!move.after.on_ground || std::ranges::any_of(move.obstacles, is_underfoot)) {
    return std::nullopt;
  }
  return Violation{
      Invariant::ground_has_support, move.after.tick, "",
      "the player is on the ground with nothing underfoot, at " + describe(move.after.position)};
}

std::optional<Violation> MoveAudit::check_state(const Player& player) {
  auto violation = check_numbers(player);
  if (violation || !is_finite(player.position)) {
    return violation;
  }
  return check_inside(player, nearby_.near({player.position, player.position}),
                      depth_at(player.position));
}

std::optional<Violation> MoveAudit::check_move(const Player& before, const Player& after,
                                               const Input& input) {
  auto violation = check_numbers(after);
  if (violation || !is_finite(before.position) || !is_finite(after.position)) {
    return violation;
  }
  const MoveLimits limits = run_.character().limits({run_.rules(), before, after, input});
  nearby_.fit(limits.body);
  const Box span = spanned_by(before.position, after.position);
  Box room = grown(span, Vec3(skin_));
  room.max.y = std::max(room.max.y, before.position.y + limits.step_height + skin_);
  const AuditedMove move{before, after, limits, span, depth_at(after.position), nearby_.near(room)};

  violation = check_inside(after, move.obstacles, move.depth);
  if (!violation && wants(Invariant::never_through)) {
    violation = check_passage(move, room);
  }
  if (!violation && wants(Invariant::no_snag)) {
    violation = check_snag(move);
  }
  if (!violation && wants(Invariant::rise_has_cause) && after.position.y > before.position.y) {
    violation = check_rise(move);
  }
  if (!violation && wants(Invariant::ground_has_support)) {
    violation = check_support(move);
  }
  return violation;
}

}  // namespace voxstep::audit
