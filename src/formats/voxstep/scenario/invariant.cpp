
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {
namespace {

// clang-format off
constexpr auto all_invariants = std::to_array<InvariantSpec>({
    {Invariant::finite, ForControllers::by_default,
     "The position and the velocity are finite numbers."},
    {Invariant::never_inside, ForControllers::by_default,
     "The body never overlaps a solid."},
    {Invariant::never_through, ForControllers::by_default,
     "Some free path, a step-up included, leads from where a move began to where it ended."},
    {Invariant::no_snag, ForControllers::if_chosen,
     "A move is stopped sideways only by a face that is in its way, never by a seam."},
    {Invariant::rise_has_cause, ForControllers::if_chosen,
     "The body rises no more than its velocity, a jump and a step onto a real top explain."},
    {Invariant::ground_has_support, ForControllers::cannot_be,
     "The player is on the ground only with a top under the feet."},
    {Invariant::health_in_range, ForControllers::cannot_be,
     "Health stays between 0 and `max_health`."},
    {Invariant::same_twice, ForControllers::by_default,
     "The same inputs give the same run again."},
    {Invariant::same_when_shifted, ForControllers::cannot_be,
     "A tick gives the same move when the world is moved by whole cells, unless it rests on a tie."},
    {Invariant::ray_agrees, ForControllers::cannot_be,
     "The ray hits what testing every box in reach says it does."},
    {Invariant::frustum_keeps_visible, ForControllers::cannot_be,
     "The frustum drops nothing that has a point on the screen."},
    {Invariant::in_bounds, ForControllers::if_chosen,
     "The feet stay within the given bounds."},
});
// clang-format on

}  // namespace

std::span<const InvariantSpec> invariant_specs() { return all_invariants; }

std::optional<Invariant> first_unfit_for_controllers(const Invariants& invariants) {
  for (const InvariantSpec& spec : all_invariants) {
    if (invariants.has(spec.invariant) && spec.for_controllers == ForControllers::cannot_be) {
      return spec.invariant;
    }
  }
  return std::nullopt;
}

Invariants usual_invariants(bool for_controller) {
  Invariants usual;
  for (const InvariantSpec& spec : all_invariants) {
    if (for_controller ? spec.for_controllers == ForControllers::by_default
                       : spec.invariant != Invariant::in_bounds) {
      usual.add(spec.invariant);
    }
  }
  return usual;
}

}  // namespace voxstep
