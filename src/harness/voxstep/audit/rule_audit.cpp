#include "voxstep/audit/rule_audit.hpp"

#include <limits>

#include <fmt/format.h>

#include "voxstep/audit/passage.hpp"
#include "voxstep/audit/tolerance.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {

RuleAudit::RuleAudit(const Simulation& run, const Invariants& wanted)
    : run_(run),
      wanted_(wanted),
      nearby_(run.world(), run.rules().body),
      peak_(run.player().position.y),
      dry_peak_(peak_) {}

std::optional<Violation> RuleAudit::check_speed(const CompletedMove& move) {
  const auto& [rules, before, after, input] = move;
  const double travel = glm::length(horizontal(after.position - before.position)) -
                        largest_magnitude(rounding_at(after.position));
  const double speed = std::max(glm::length(horizontal(after.velocity)), travel / rules.substep_dt);
  if (speed <= 0) {
    return std::nullopt;
  }
  checked_.add(Invariant::no_free_speed);
  const double most = run_.character().limits(move).level_speed;
  if (speed <= most * (1 + 1e-9)) {
    return std::nullopt;
  }
  return Violation{
      Invariant::no_free_speed, after.tick, "",
      fmt::format("at {}, the speed went from {} to {}, and only {} is explained",
                  rounded(after.position), rounded(glm::length(horizontal(before.velocity))),
                  rounded(speed), rounded(most))};
}

double RuleAudit::lowest_liquid_met(const CompletedMove& move) const {
  const World& world = run_.world();
  const Vec3& from = move.before.position;
  const Vec3& to = move.after.position;
  const Body body = body_of(move.before, move.rules);
  const auto is_met = [&](const Box& box) {
    return cuts({box.min - body.extent().max, box.max - body.extent().min}, from, to,
                rounding_at(to));
  };
  const auto is_wanted = [&](const Chunk& chunk, const CellRange& part) {
    return chunk.traits().has(Trait::liquid) && is_met(world.place_hull(part, whole_cell));
  };
  double lowest = std::numeric_limits<double>::infinity();
  const auto test = [&](const Cell& cell, const BlockType& type) {
    for (const Box& fractions : type.boxes) {
      const Box box = world.place_box(cell, fractions);
      lowest = type.kind == BlockKind::liquid && is_met(box) ? std::min(lowest, box.min.y) : lowest;
    }
  };
  const Box swept = hull(body.box_at(from), body.box_at(to));
  for_each_block_where(world, {world.cell_at(swept.min), world.cell_at(swept.max)}, is_wanted,
                       test);
  return lowest;
}

std::optional<Violation> RuleAudit::check_fall(const CompletedMove& move) {
  const auto& [rules, before, after, input] = move;
  const double y = after.position.y;
  peak_ = std::max(peak_, y);
  dry_peak_ = std::max(y, y < dry_peak_ ? std::min(dry_peak_, lowest_liquid_met(move)) : y);
  if (!after.on_ground) {
    return std::nullopt;
  }
  const double fall = std::exchange(peak_, y) - y;
  const double dry_fall = std::exchange(dry_peak_, y) - y;
  // A script's damage cannot be told from the fall's.
  if (dry_fall == fall || fall <= rules.safe_fall_distance || input.commands != nullptr) {
    return std::nullopt;
  }
  checked_.add(Invariant::liquid_breaks_fall);
  const double damage = before.health - after.health;
  if (damage <= std::max(0.0, dry_fall - rules.safe_fall_distance) + rounding_at(after.position).y +
                    rounding_at(Vec3(rules.max_health)).y) {
    return std::nullopt;
  }
  return Violation{
      Invariant::liquid_breaks_fall, after.tick, "",
      fmt::format("a fall of {} to {} cost {} health, though only {} of it came after "
                  "a liquid",
                  rounded(fall), rounded(after.position), rounded(damage), rounded(dry_fall))};
}

std::optional<Violation> RuleAudit::check_step_down(const CompletedMove& move) {
  const auto& [rules, before, after, input] = move;
  const bool walks = before.on_ground && after.mode == Mode::walk && !after.in_water &&
                     !after.climbing && !after.climbing_out && !input.held.has(Action::jump) &&
                     before.momentum.y <= 0 && after.position.y <= before.position.y &&
                     !(rules.auto_jump && !after.on_ground);
  if (!walks || rules.step_down == 0) {
    return std::nullopt;
  }
  const Vec3& feet = after.position;
  const Vec3 depth = rounding_at(feet);
  const double lowest = before.position.y - rules.step_down + depth.y;
  for (const Box& box : nearby_.near(spanned_by(feet, {feet.x, lowest, feet.z}))) {
    if (box.max.y < lowest || box.max.y > std::min(feet.y + depth.y, before.position.y - depth.y) ||
        !overlap_across(axis_y, grown(box, -depth), {feet, feet})) {
      continue;
    }
    checked_.add(Invariant::follows_step_down);
    if (!after.on_ground) {
      return Violation{Invariant::follows_step_down, after.tick, "",
                       fmt::format("at {}, the player left the ground over a drop of {}",
                                   rounded(feet), rounded(before.position.y - box.max.y))};
    }
  }
  return std::nullopt;
}

std::optional<Violation> RuleAudit::check_move(const CompletedMove& move) {
  std::optional<Violation> violation;
  if (!is_finite(move.before.position) || !is_finite(move.after.position)) {
    return violation;
  }
  if (wanted_.has(Invariant::no_free_speed)) {
    violation = check_speed(move);
  }
  if (wanted_.has(Invariant::liquid_breaks_fall) && move.rules.fall_damage) {
    keep_worse(violation, check_fall(move));
  }
  if (wanted_.has(Invariant::follows_step_down)) {
    keep_worse(violation, check_step_down(move));
  }
  return violation;
}

}  // namespace voxstep::audit
