
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {
namespace {

// clang-format off
constexpr auto all_invariants = std::to_array<InvariantSpec>({
    {Invariant::finite, true, FromPositions::by_default, "",
     "The position and the velocity are finite numbers."},
    {Invariant::never_inside, true, FromPositions::by_default, "",
     "The body never overlaps a solid."},
    {Invariant::never_through, true, FromPositions::by_default, "",
     "Some free path, a step-up included, leads from each free place of the body to the next."},
    {Invariant::no_snag, true, FromPositions::if_chosen, "",
     "A move is stopped sideways only by a face that is in its way, never by a seam."},
    {Invariant::rise_has_cause, true, FromPositions::if_chosen, "",
     "The body rises no more than its velocity, a jump and a step onto a real top explain."},
    {Invariant::ground_has_support, true, FromPositions::if_chosen, "",
     "The player is on the ground only with a top under the feet."},
    {Invariant::health_in_range, true, FromPositions::cannot_be, "",
     "Health stays between 0 and `max_health`."},
    {Invariant::same_twice, true, FromPositions::by_default, "",
     "The same inputs give the same run again."},
    {Invariant::same_when_shifted, true, FromPositions::cannot_be, "",
     "A tick gives the same move when the world is moved by whole cells, unless it rests on a tie."},
    {Invariant::ray_agrees, true, FromPositions::if_chosen, "rays",
     "The ray hits what testing every box in reach says it does."},
    {Invariant::frustum_keeps_visible, true, FromPositions::if_chosen, "culling",
     "The frustum drops nothing that has a point on the screen."},
    {Invariant::in_bounds, false, FromPositions::if_chosen, "",
     "The feet stay within the given bounds."},
    {Invariant::answers, false, FromPositions::always, "",
     "The controller answers in time, and does not crash."},
    {Invariant::no_diagonal_gain, false, FromPositions::if_chosen, "",
     "On open ground, no direction is faster than straight ahead."},
    {Invariant::same_when_turned, false, FromPositions::if_chosen, "",
     "On open ground, the same keys give the same path, turned, mirrored or looking up or down."},
    {Invariant::same_at_any_rate, false, FromPositions::if_chosen, "",
     "In the open, walks, jumps and falls are the same at each tick rate, but for the error of a step."},
    {Invariant::sneak_holds_edge, false, FromPositions::if_chosen, "",
     "If sneaking stops the player at one edge, it does so at every edge and corner."},
    {Invariant::place_never_buries, false, FromPositions::if_chosen, "edits",
     "No block is placed inside the body."},
    {Invariant::fall_damage_fits, false, FromPositions::if_chosen, "health",
     "Damage comes only on landing, as much as a plain drop gives, and no less for a longer fall."},
    {Invariant::eye_in_body, false, FromPositions::if_chosen, "eyes",
     "The eye stays within the body."},
    {Invariant::no_climb_through_wall, false, FromPositions::if_chosen, "climbables",
     "A ladder that is walled off makes no difference to the player."},
    {Invariant::near_plane_clear, false, FromPositions::if_chosen, "",
     "No solid comes between the eye and the near plane, where it would be seen through."},
    {Invariant::no_free_speed, false, FromPositions::cannot_be, "",
     "On the level, the player goes no faster than before or than the keys ask."},
    {Invariant::liquid_breaks_fall, false, FromPositions::cannot_be, "",
     "A fall hurts only for the part of it that comes after the body last met a liquid."},
    {Invariant::follows_step_down, false, FromPositions::cannot_be, "",
     "A player who walks over a drop of `step_down` or less stays on the ground."},
});
// clang-format on

}  // namespace

std::span<const InvariantSpec> invariant_specs() { return all_invariants; }

}  // namespace voxstep
