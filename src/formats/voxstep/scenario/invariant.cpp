
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {
namespace {

// clang-format off
constexpr auto all_invariants = std::to_array<InvariantSpec>({
    {Invariant::finite, FromPositions::by_default,
     "The position and the velocity are finite numbers."},
    {Invariant::never_inside, FromPositions::by_default,
     "The body never overlaps a solid."},
    {Invariant::never_through, FromPositions::by_default,
     "Some free path, a step-up included, leads from each free place of the body to the next."},
    {Invariant::no_snag, FromPositions::if_chosen,
     "A move is stopped sideways only by a face that is in its way, never by a seam."},
    {Invariant::rise_has_cause, FromPositions::if_chosen,
     "The body rises no more than its velocity, a jump and a step onto a real top explain."},
    {Invariant::ground_has_support, FromPositions::cannot_be,
     "The player is on the ground only with a top under the feet."},
    {Invariant::health_in_range, FromPositions::cannot_be,
     "Health stays between 0 and `max_health`."},
    {Invariant::same_twice, FromPositions::by_default,
     "The same inputs give the same run again."},
    {Invariant::same_when_shifted, FromPositions::cannot_be,
     "A tick gives the same move when the world is moved by whole cells, unless it rests on a tie."},
    {Invariant::ray_agrees, FromPositions::cannot_be,
     "The ray hits what testing every box in reach says it does."},
    {Invariant::frustum_keeps_visible, FromPositions::cannot_be,
     "The frustum drops nothing that has a point on the screen."},
    {Invariant::in_bounds, FromPositions::if_chosen,
     "The feet stay within the given bounds."},
    {Invariant::answers, FromPositions::always,
     "The controller answers in time, and does not crash."},
});
// clang-format on

}  // namespace

std::span<const InvariantSpec> invariant_specs() { return all_invariants; }

}  // namespace voxstep
