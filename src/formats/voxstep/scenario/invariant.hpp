#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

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
  answers
};

constexpr auto enum_names(Invariant /*tag*/) {
  return std::to_array<std::string_view>({"finite", "never_inside", "never_through", "no_snag",
                                          "rise_has_cause", "ground_has_support", "health_in_range",
                                          "same_twice", "same_when_shifted", "ray_agrees",
                                          "frustum_keeps_visible", "in_bounds", "answers"});
}

/// Whether a player that reports only its positions is held to an invariant.
enum class FromPositions : std::uint8_t { by_default, if_chosen, cannot_be, always };

struct InvariantSpec {
  Invariant invariant;
  FromPositions from_positions;
  std::string_view meaning;
};

/// In the order of Invariant.
std::span<const InvariantSpec> invariant_specs();

using Invariants = EnumSet<Invariant>;

/// What a run is held to.
struct AuditSettings {
  Invariants invariants;
  /// How far into a solid counts as inside. If not given, it follows from the engine.
  std::optional<double> depth{};
  std::optional<Box> bounds{};   ///< Of the feet, for `in_bounds`.
  std::optional<Box> reaches{};  ///< If the feet never come here, the run proves nothing.
};

/// From least to worst. A shallow overlap is one that is only a little past the tolerance.
enum class Severity : std::uint8_t { undecided, shallow, full };

struct Violation {
  Invariant invariant = Invariant::finite;
  Ticks tick = 0;
  std::string_view surface{};  ///< "floor", "wall" or "ceiling", where that tells faults apart.
  std::string what{};
  Severity severity = Severity::full;
  std::optional<double> depth{};  ///< How far inside a solid.
  Ticks length = 1;               ///< How many ticks it took, `tick` being the last.
  std::string exception{};        ///< As a controller that crashed named it.
};

/// Of two that are equally bad, the first stays.
inline void keep_worse(std::optional<Violation>& kept, std::optional<Violation>&& found) {
  if (found && (!kept || found->severity > kept->severity)) {
    kept = std::move(found);
  }
}

}  // namespace voxstep
