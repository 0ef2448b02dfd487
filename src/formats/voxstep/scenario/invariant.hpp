#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  in_bounds,
  answers,
  no_diagonal_gain,
  same_when_turned,
  same_at_any_rate,
  sneak_holds_edge,
  place_never_buries,
  fall_damage_fits,
  eye_in_body,
  no_climb_through_wall,
  near_plane_clear,
  no_free_speed,
  liquid_breaks_fall,
  follows_step_down
};

constexpr auto enum_names(Invariant /*tag*/) {
  return std::to_array<std::string_view>({"finite",
                                          "never_inside",
                                          "never_through",
                                          "no_snag",
                                          "rise_has_cause",
                                          "ground_has_support",
                                          "health_in_range",
                                          "same_twice",
                                          "same_when_shifted",
                                          "ray_agrees",
                                          "frustum_keeps_visible",
                                          "in_bounds",
                                          "answers",
                                          "no_diagonal_gain",
                                          "same_when_turned",
                                          "same_at_any_rate",
                                          "sneak_holds_edge",
                                          "place_never_buries",
                                          "fall_damage_fits",
                                          "eye_in_body",
                                          "no_climb_through_wall",
                                          "near_plane_clear",
                                          "no_free_speed",
                                          "liquid_breaks_fall",
                                          "follows_step_down"});
}

/// Whether a player that reports only its positions is held to an invariant.
enum class FromPositions : std::uint8_t { by_default, if_chosen, cannot_be, always };

struct InvariantSpec {
  Invariant invariant;
  bool is_usual;  ///< Whether `all` includes it for voxstep's own player.
  FromPositions from_positions;
  std::string_view supports;  ///< What a controller must support for it, if anything.
  std::string_view meaning;
};

/// In the order of Invariant.
std::span<const InvariantSpec> invariant_specs();

inline const InvariantSpec& spec_of(Invariant invariant) {
  return invariant_specs()[static_cast<std::size_t>(invariant)];
}

using Invariants = EnumSet<Invariant>;

/// What a run is held to.
struct AuditSettings {
  Invariants invariants;
  /// How far into a solid counts as inside. If not given, it follows from the engine.
  std::optional<double> depth{};
  std::optional<Box> bounds{};   ///< Of the feet, for `in_bounds`.
  std::optional<Box> reaches{};  ///< If the feet never come here, the run proves nothing.
  /// Those that the engine runs at, for `same_at_any_rate`. If empty, `usual_tick_rates`.
  std::vector<double> tick_rates{};
};

inline constexpr std::array usual_tick_rates{20.0, 30.0, 60.0, 144.0};

/// From least to worst. A shallow overlap is one that is only a little past the tolerance.
enum class Severity : std::uint8_t { undecided, shallow, full };

/// A place that a violation's words name, for pictures to point out.
struct Landmark {
  std::string_view label;
  Vec3 from;  ///< A box's low corner, in the world's own coordinates.
  Vec3 to;
  bool is_arrow = false;
};

inline Landmark box_landmark(std::string_view label, const Box& box) {
  return {label, box.min, box.max};
}

struct Violation {
  Invariant invariant = Invariant::finite;
  Ticks tick = 0;
  std::string_view surface{};  ///< What tells faults apart, such as "floor" or "wall".
  std::string what{};
  Severity severity = Severity::full;
  std::optional<double> depth{};  ///< How far inside a solid.
  Ticks length = 1;               ///< How many ticks it took, `tick` being the last.
  std::string exception{};        ///< As a controller that crashed named it.
  std::vector<Landmark> landmarks{};
};

/// Of two that are equally bad, the first stays.
inline void keep_worse(std::optional<Violation>& kept, std::optional<Violation>&& found) {
  if (found && (!kept || found->severity > kept->severity)) {
    kept = std::move(found);
  }
}

}  // namespace voxstep
