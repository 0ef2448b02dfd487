#include "voxstep/audit/move_audit.hpp"

#include <fmt/format.h>

#include "voxstep/base/hints.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {

MoveAudit::MoveAudit(const Simulation& run, const AuditSettings& settings,
                     const EngineProfile& profile)
    : run_(run),
      settings_(settings),
      profile_(profile),
      tolerance_(settings.depth, profile, run.world().cell_size(), run.rules().body),
      skin_(profile.skin * run.world().cell_size()),
      nearby_(run.world(), run.rules().body),
      solids_(run.world(), nearby_, tolerance_) {}

bool MoveAudit::takes(Invariant invariant, bool applies) {
  if (!applies || !settings_.invariants.has(invariant)) {
    return false;
  }
  checked_.add(invariant);
  return true;
}

std::optional<Violation> MoveAudit::check_numbers(const Player& player) {
  if (takes(Invariant::finite) && (!is_finite(player.position) || !is_finite(player.momentum) ||
                                   !is_finite(player.velocity) || !std::isfinite(player.health))) {
    return Violation{
        Invariant::finite, player.tick, "",
        fmt::format("the position is {} and the velocity {}{}", describe(player.position),
                    describe(is_finite(player.momentum) ? player.velocity : player.momentum),
                    std::isfinite(player.health) ? "" : "; health is not a number")};
  }
  if (takes(Invariant::health_in_range) &&
      !(player.health >= 0 && player.health <= run_.rules().max_health)) {
    return Violation{
        Invariant::health_in_range, player.tick, "",
        fmt::format("health is {}, and max_health {}", player.health, run_.rules().max_health)};
  }
  if (takes(Invariant::in_bounds, settings_.bounds.has_value()) &&
      !is_deep_in(*settings_.bounds, player.position, -tolerance_.depth_at(player.position))) {
    return Violation{.invariant = Invariant::in_bounds,
                     .tick = player.tick,
                     .what = "the feet left the bounds, at " + rounded(player.position),
                     .landmarks = {box_landmark("bounds", *settings_.bounds)}};
  }
  return std::nullopt;
}

bool MoveAudit::can_tell_a_stop(const Vec3& feet) const {
  // A line is refused its whole move, however far off the obstacle is. And far out, a slow move is
  // lost to float32 rounding, which looks like a stop.
  constexpr double slowest_speed = 0.02;
  return !nearby_.is_line() &&
         largest_magnitude(horizontal(resolution_at(feet, profile_))) * run_.rules().tick_rate <
             slowest_speed;
}

bool MoveAudit::is_snagged(const AuditedMove& move, int axis) const {
  const int normal = move.after.contact_normals[axis];
  if (normal == 0) {
    return false;
  }
  // With no skin, a body can touch a corner exactly, which blocks it if it moves toward the corner.
  const bool has_ties = skin_ == 0;
  const Box swept =
      has_ties ? stretched(move.span, horizontal(glm::sign(move.after.velocity)) * move.depth)
               : move.span;
  const Vec3 least_overlap = has_ties ? rounding_at(move.after.position) / 16.0 : Vec3(0);
  return std::ranges::none_of(move.obstacles, [&](const Box& box) {
    const double face = normal > 0 ? box.max[axis] : box.min[axis];
    return std::abs(face - move.after.position[axis]) <=
               move.depth[axis] + skin_ + move.limits.gap &&
           overlap_across(axis, grown(box, -least_overlap), swept);
  });
}

std::optional<Violation> MoveAudit::check_snag(const AuditedMove& move) const {
  const bool on_x = is_snagged(move, axis_x);
  if (!on_x && !is_snagged(move, axis_z)) {
    return std::nullopt;
  }
  return Violation{Invariant::no_snag, move.after.tick, "wall",
                   fmt::format("at {}, the body was stopped along {} with nothing in its way",
                               describe(move.after.position), on_x ? "X" : "Z")};
}

VOXSTEP_NOINLINE bool MoveAudit::steps_to_a_face(const AuditedMove& move) const {
  const MoveLimits& limits = move.limits;
  const double y = move.after.position.y;
  const double rise = y - move.before.position.y;
  if (limits.step_reach == 0 || !limits.may_step || rise == 0 ||
      rise > limits.step_height + move.depth.y) {
    return false;
  }
  const World& world = run_.world();
  const Box reach =
      grown(limits.body.box_at(move.before.position),
            Vec3(limits.step_reach, limits.dip + limits.step_height, limits.step_reach));
  bool is_found = false;
  for_each_block(
      world, {world.cell_at(reach.min) - 1, world.cell_at(reach.max) + 1},
      [&](const Cell& cell, const BlockType& type) {
        for (const Box& part : type.boxes) {
          const Box box = world.place_box(cell, part);
          // A ceiling may have cut the step short.
          for (const double level : {box.min.y, box.max.y, box.min.y - limits.body.height()}) {
            is_found = is_found || (type.kind == BlockKind::solid && overlap(reach, box) &&
                                    std::abs(level - y) <= move.depth.y);
          }
        }
      });
  return is_found;
}

std::optional<Violation> MoveAudit::check_rise(const AuditedMove& move) const {
  const double start = move.before.position.y;
  const double flight = move.limits.rise;
  const double highest = move.after.position.y - flight - 2 * move.depth.y - skin_;
  // Another engine may step along X and again along Z, or slide off its step and start to fall.
  const bool is_own = skin_ == 0;
  const double reach = (is_own ? 1 : 2) * move.limits.step_height;
  const double fall = is_own ? 0 : run_.world().cell_size() / 3;
  const auto is_step = [&](const Box& box) {
    return box.max.y >= highest && box.max.y <= start + reach + move.depth.y &&
           box.max.y <= move.after.position.y + fall + move.depth.y &&
           overlap_across(axis_y, grown(box, move.depth), move.span);
  };
  if (highest <= start || (move.limits.may_step && std::ranges::any_of(move.obstacles, is_step)) ||
      steps_to_a_face(move)) {
    return std::nullopt;
  }
  return Violation{
      Invariant::rise_has_cause, move.after.tick, "",
      fmt::format(
          "the body rose by {:.6g} to {}; its velocity explains {:.6g}, and no step the rest",
          move.after.position.y - start, rounded(move.after.position), flight)};
}

std::optional<Violation> MoveAudit::check_support(const AuditedMove& move) {
  // Anywhere along the move, since a swept one may land and slide off the edge. An engine with a
  // skin may feel for the ground a little way down, and before it moves.
  const Vec3 feel = move.depth + 2 * skin_ + move.limits.gap;
  const double before = skin_ > 0 ? move.before.position.y : move.after.position.y;
  const auto is_underfoot = [&](const Box& box) {
    return std::min(std::abs(box.max.y - move.after.position.y), std::abs(box.max.y - before)) <=
               feel.y &&
           overlap_across(axis_y, grown(box, feel), move.span);
  };
  if (!move.after.on_ground || move.limits.may_hang || move.limits.is_teleport ||
      std::ranges::any_of(skin_ > 0 ? nearby_.near(grown(move.span, feel)) : move.obstacles,
                          is_underfoot) ||
      steps_to_a_face(move)) {
    return std::nullopt;
  }
  // Inside a wall it may stand on a top that the wall covers, and the overlap is the fault.
  if (overlap_of(move.before) || overlap_of(move.after)) {
    return std::nullopt;
  }
  return Violation{
      Invariant::ground_has_support, move.after.tick, "",
      "the player is on the ground with nothing underfoot, at " + describe(move.after.position)};
}

std::optional<Violation> MoveAudit::check_state(const Player& player) {
  auto violation = check_numbers(player);
  if (violation || !takes(Invariant::never_inside, is_finite(player.position))) {
    return violation;
  }
  return overlap_of(player);
}

VOXSTEP_NOINLINE std::optional<Violation> MoveAudit::overlap_of(const Player& player) {
  if (!is_finite(player.position)) {
    return std::nullopt;
  }
  if (player.pose != pose_) {
    pose_ = player.pose;
    nearby_.fit(body_of(player, run_.rules()));
  }
  return solids_.check_inside(player, nearby_.near({player.position, player.position}),
                              tolerance_.depth_at(player.position));
}

VOXSTEP_FLATTEN std::optional<Violation> MoveAudit::check_move(const Player& before,
                                                               const Player& after,
                                                               const Input& input) {
  auto violation = check_numbers(after);
  if (violation || !is_finite(before.position) || !is_finite(after.position)) {
    return violation;
  }
  const MoveLimits limits = run_.character().limits({run_.rules(), before, after, input});
  nearby_.fit(limits.body);
  pose_ = before.pose;
  const Vec3& from = limits.is_teleport ? after.position : before.position;
  AuditedMove move{before, after,
                   limits, spanned_by(from, after.position),
                   {},     tolerance_.depth_at(after.position),
                   {}};
  move.room = grown(move.span, Vec3(skin_));
  move.room.max.y = std::max(move.room.max.y, from.y + limits.step_height + skin_);
  move.obstacles = nearby_.near(move.room);

  if (takes(Invariant::never_inside)) {
    keep_worse(violation, solids_.check_inside(after, move.obstacles, move.depth));
  }
  if (settings_.invariants.has(Invariant::never_through)) {
    takes(Invariant::never_through, from != after.position);
    keep_worse(violation, solids_.check_passage(move));
  }
  if (takes(Invariant::no_snag, can_tell_a_stop(after.position))) {
    keep_worse(violation, check_snag(move));
  }
  if (takes(Invariant::rise_has_cause) && after.position.y > from.y) {
    keep_worse(violation, check_rise(move));
  }
  if (takes(Invariant::ground_has_support)) {
    keep_worse(violation, check_support(move));
  }
  // The move was made in the old pose, and the new one must fit as well.
  if (after.pose != before.pose && settings_.invariants.has(Invariant::never_inside)) {
    keep_worse(violation, overlap_of(after));
  }
  return violation;
}

}  // namespace voxstep::audit
