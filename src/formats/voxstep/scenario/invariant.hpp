#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/math/box.hpp"
#include "voxstep/math/duration.hpp"

namespace voxstep {

/// invariant.cpp says what each means.
enum class Invariant : std::uint8_t {
  finite,
  never_inside,
  never_through,
  no_snag,
  rise_has_cause,
  ground_has_support,
  health_in_range,
  same_twice,
  same_when_shifted,
  ray_agrees,
  frustum_keeps_visible,
  in_bounds
};

constexpr auto enum_names(Invariant /*tag*/) {
  return std::to_array<std::string_view>({"finite", "never_inside", "never_through", "no_snag",
                                          "rise_has_cause", "ground_has_support", "health_in_range",
                                          "same_twice", "same_when_shifted", "ray_agrees",
                                          "frustum_keeps_visible", "in_bounds"});
}

/// Whether an outside controller is held to an invariant, judged from its positions alone.
enum class ForControllers : std::uint8_t { by_default, if_chosen, cannot_be };

struct InvariantSpec {
  Invariant invariant;
  ForControllers for_controllers;
  std::string_view meaning;
};

/// In the order of Invariant.
std::span<const InvariantSpec> invariant_specs();

using Invariants = EnumSet<Invariant>;

/// All that apply to voxstep's own player or to a controller without being asked for.
Invariants usual_invariants(bool for_controller);

std::optional<Invariant> first_unfit_for_controllers(const Invariants& invariants);

/// What a run is held to.
struct AuditSettings {
  Invariants invariants;
  /// How far into a solid counts as inside. If not given, a few roundings for voxstep's own player,
  /// and `controller_depth` for a controller.
  std::optional<double> depth{};
  std::optional<Box> bounds{};  ///< Of the feet, for `in_bounds`.
};

constexpr double controller_depth = 1e-4;

struct Violation {
  Invariant invariant = Invariant::finite;
  Ticks tick = 0;
  std::string_view surface{};  ///< "floor", "wall" or "ceiling", where that tells faults apart.
  std::string what{};
};

}  // namespace voxstep
