#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/input.hpp"

namespace voxstep {

/// What an engine can do beyond walking among full cubes and reporting its positions. Most only
/// choose what the fuzzer generates; it is for the engine to refuse a run beyond it.
enum class Ability : std::uint8_t {
  boxes,         ///< It takes solids that fill only a part of their cell.
  liquids,       ///< It takes liquids.
  climbables,    ///< It takes ladders.
  other_blocks,  ///< It takes props and ice.
  analog,        ///< It takes a `forward` and a `strafe` between the keys' -1, 0 and 1.
  edits,         ///< It takes a script's edits, damage and healing.
  parameters,    ///< It moves as the preset and `physics` say, in any world and from any spawn.
  full_state,    ///< It reports events, and every column.
};

constexpr auto enum_names(Ability /*tag*/) {
  return std::to_array<std::string_view>({"boxes", "liquids", "climbables", "other_blocks",
                                          "analog", "edits", "parameters", "full_state"});
}

/// The numbers that an engine keeps its positions in.
enum class Precision : std::uint8_t { float32, float64 };

constexpr auto enum_names(Precision /*tag*/) {
  return std::to_array<std::string_view>({"float32", "double"});
}

/// How much the fuzzer asks of an engine, which follows from what a tick of it costs.
struct FuzzEffort {
  std::uint64_t usual_cases = 10'000;
  std::uint64_t cases_in_batch = 32;
  std::uint64_t twin_period = 7;  ///< One case in this many is run twice, for `same_twice`.
  int shrink_tries = 20'000;
};

/// All that the harness may know about an engine. The defaults are those of voxstep's own.
struct EngineProfile {
  std::string name{};  ///< That of its row in kinds.hpp. voxstep's own has none.
  /// What a printed command needs to choose it again, such as `" --NAME " + shell_word(argument)`.
  std::string options{};
  EnumSet<Ability> abilities = EnumSet<Ability>::all();
  Actions actions = Actions::all();
  bool is_always_audited = false;  ///< Even in a scenario that names no invariants.
  double depth = 0;                ///< Overlaps this thin do not count, unless the user says so.
  Precision precision = Precision::float64;
  double skin = 0;            ///< How far from a surface it may stop, in cells.
  int farthest = 30'000'000;  ///< How many cells from the origin it must still be right.
  FuzzEffort effort{};
};

/// For someone else's movement code, of which only the positions are known. Every run is audited.
EngineProfile positions_only_profile(std::string name);

/// On each axis, how far apart the engine's numbers lie at this point, if enough to matter.
Vec3 resolution_at(const Vec3& point, const EngineProfile& profile);

/// On each axis, how far into a solid the engine may be at this point, unless the user says.
inline Vec3 usual_depth_at(const Vec3& point, const EngineProfile& profile) {
  return glm::max(4.0 * resolution_at(point, profile), profile.depth);
}

/// How hard the engine is told to push right and forward, each from -1 to 1.
glm::dvec2 stick_for(const Input& input, const EngineProfile& profile);

/// The invariants that a rule holds this engine to.
AuditSettings settings_for(const InvariantExpectation& rule, const EngineProfile& profile);

/// The first of these that cannot be judged from what the engine reports.
std::optional<Invariant> first_uncheckable(const Invariants& invariants,
                                           const EngineProfile& profile);

}  // namespace voxstep
