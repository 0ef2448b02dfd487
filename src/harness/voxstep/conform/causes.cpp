#include "voxstep/conform/examination.hpp"

namespace voxstep::conform {
namespace {

struct Cause {
  Invariant invariant;
  std::string_view sort;  ///< A violation's surface, or its condition's cause. Empty for any.
  std::string_view words;
};

// The first that fits is taken.
constexpr auto causes = std::to_array<Cause>({
    {Invariant::finite, "",
     "A zero vector is normalised, or a distance is divided by a speed of zero."},
    {Invariant::never_inside, "negative", truncation_cause},
    {Invariant::never_inside, "far_out",
     "Far from the origin, the margin kept from a face is lost to rounding."},
    {Invariant::never_inside, "some_places",
     "The body is put exactly against a face, and rounding leaves it just inside. Keep a small "
     "margin."},
    {Invariant::never_inside, "low_rates",
     "A long move is tested only where it ends, or is pushed out to the wrong side."},
    {Invariant::never_inside, "",
     "Some cells that the body covers are not tested, or a step or a diagonal move is not checked "
     "for room. If the body is not 0.6 by 1.8, --set physics.width and physics.height."},
    {Invariant::never_through, "negative", truncation_cause},
    {Invariant::never_through, "some_places",
     "Rounding leaves the body just inside a face, and it then ignores that block."},
    {Invariant::never_through, "",
     "A move is tested only where it ends. Sweep it, or cut it into steps that are shorter than a "
     "cell."},
    {Invariant::no_snag, "",
     "A block that the body only slides along is taken for a wall, or a hit on one axis stops them "
     "all."},
    {Invariant::rise_has_cause, "",
     "A step lifts the body past the top, or where there is none, or an overlap is pushed out "
     "upward."},
    {Invariant::ground_has_support, "",
     "The ground flag is set by any contact, or is not cleared when the ground ends."},
    {Invariant::health_in_range, "", "Damage or healing is not clamped."},
    {Invariant::same_twice, "",
     "State is left over from an earlier run, or the tick reads a clock or random numbers."},
    {Invariant::same_when_shifted, "",
     "A comparison rests on rounding, which differs from place to place."},
    {Invariant::ray_agrees, "negative",
     "The ray's first cell is found by truncating, where it should be by rounding down."},
    {Invariant::ray_agrees, "normal",
     "The normal must be that of the face that the ray enters by, and so point back toward its "
     "origin."},
    {Invariant::ray_agrees, "too_far",
     "The reach is tested before a step and not after it, or is counted in cells."},
    {Invariant::ray_agrees, "",
     "The ray is sampled at fixed steps, and skips corners; or it stops short of its reach; or its "
     "walk goes wrong at a tie, or at a zero or negative component."},
    {Invariant::frustum_keeps_visible, "large",
     "A box is judged by its corners or its centre. Drop it only if all of it is outside one "
     "plane."},
    {Invariant::frustum_keeps_visible, "",
     "The planes do not match the view: the fov is vertical and in degrees, the aspect is width "
     "over height, and near and far are depths."},
    {Invariant::in_bounds, "", "The level has a way out."},
    {Invariant::answers, "hang",
     "A loop waits for something that never comes, as when a move of zero length is stepped "
     "through."},
    {Invariant::answers, "", "See the controller's own error, which is printed with this report."},
    {Invariant::no_diagonal_gain, "keys",
     "Forward and strafe are added, and their sum is not cut back to a length of 1."},
    {Invariant::no_diagonal_gain, "",
     "The speed is capped, or slowed, on each world axis by itself."},
    {Invariant::same_when_turned, "pitch",
     "The walk follows the gaze up and down. Take its direction from the yaw alone."},
    {Invariant::same_when_turned, "",
     "A sign is wrong in the strafe's direction, or X and Z are not treated alike, or the walk "
     "catches on a chunk's border."},
    {Invariant::same_at_any_rate, "walk",
     "A speed, an acceleration or a friction is applied once a tick, and not scaled by dt. If the "
     "game has one fixed rate, --set tick_rate to it."},
    {Invariant::same_at_any_rate, "jump",
     "The jump's impulse is scaled by dt, or gravity or drag is not."},
    {Invariant::same_at_any_rate, "",
     "Gravity or drag is applied once a tick, and not scaled by dt."},
    {Invariant::sneak_holds_edge, "inside_corner",
     "X and Z are each tried alone, and never together."},
    {Invariant::sneak_holds_edge, "outside_corner",
     "The guard looks at one axis only, or from where the move began and not where it ends."},
    {Invariant::sneak_holds_edge, "wall",
     "The guard takes a wall for ground, or judges where the move would end if no wall stopped "
     "it."},
    {Invariant::sneak_holds_edge, "",
     "The guard misses a direction or a key, or looks too far down."},
    {Invariant::place_never_buries, "",
     "The new block is tested against the cell of the feet or the head, and not against the whole "
     "box as it is after the move."},
    {Invariant::fall_damage_fits, "late",
     "The damage waits for a later move or landing, where it should come on the tick of contact."},
    {Invariant::fall_damage_fits, "rate",
     "The damage is scaled by dt, or rests on the distance of one tick and not on a speed."},
    {Invariant::fall_damage_fits, "more",
     "The fall's height is not reset on landing, so that small drops add up."},
    {Invariant::fall_damage_fits, "less",
     "A key that is held, or a wall that is touched, resets the fall before it is counted, or the "
     "block that it ends on is not taken for ground."},
    {Invariant::fall_damage_fits, "longer",
     "The damage wraps round, or rests on a speed that the landing has already cut."},
    {Invariant::fall_damage_fits, "",
     "A wall or a ceiling is taken for a landing, or the damage is dealt in mid-air."},
    {Invariant::eye_in_body, "below",
     "The eye's lag after steps, or its dip on landing or crouching, has no limit."},
    {Invariant::eye_in_body, "",
     "The eye is smoothed, bobbed or offset with no limit, or is not measured from the feet."},
    {Invariant::no_climb_through_wall, "",
     "A ladder is looked for in a box around the body, which reaches past corners and walls."},
});

}  // namespace

std::string likely_cause(const FuzzFailure& failure) {
  const auto found = std::ranges::find_if(causes, [&](const Cause& cause) {
    return cause.invariant == failure.violation.invariant &&
           (cause.sort.empty() || cause.sort == failure.violation.surface ||
            cause.sort == failure.condition.cause);
  });
  return found == causes.end() ? "" : std::string(found->words);
}

}  // namespace voxstep::conform
