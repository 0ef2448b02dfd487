#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/input.hpp"
#include "voxstep/sim/motion.hpp"

namespace voxstep {

/// What an engine can do beyond walking among full cubes and reporting its positions. Most only
/// choose what the fuzzer generates; it is for the engine to refuse a run beyond it.
enum class Ability : std::uint8_t {
  boxes,         ///< It takes solids that fill only a part of their cell.
  liquids,       ///< It takes liquids.
  climbables,    ///< It takes ladders.
  rays,          ///< It casts its own rays.
  culling,       ///< It has a frustum of its own.
  edits,         ///< It breaks and places blocks.
  health,        ///< It reports its health.
  eyes,          ///< It reports where its eye is.
  other_blocks,  ///< It takes props and ice.
  analog,        ///< It takes a `forward` and a `strafe` between the keys' -1, 0 and 1.
  commands,      ///< It takes a script's edits, damage and healing.
  parameters,    ///< It moves as the preset and `physics` say, in any world and from any spawn.
  full_state,    ///< It reports events, and every column.
};

constexpr auto enum_names(Ability /*tag*/) {
  return std::to_array<std::string_view>({"boxes", "liquids", "climbables", "rays", "culling",
                                          "edits", "health", "eyes", "other_blocks", "analog",
                                          "commands", "parameters", "full_state"});
}

using Abilities = EnumSet<Ability>;

/// The abilities that a controller may claim, which are the first of Ability, in the same order.
enum class Feature : std::uint8_t {
  boxes,
  liquids,
  climbables,
  rays,
  culling,
  edits,
  health,
  eyes
};

constexpr auto enum_names(Feature /*tag*/) {
  return std::to_array<std::string_view>(
      {"boxes", "liquids", "climbables", "rays", "culling", "edits", "health", "eyes"});
}

using Features = EnumSet<Feature>;

/// The numbers that an engine keeps its positions in.
enum class Precision : std::uint8_t { float32, float64 };

constexpr auto enum_names(Precision /*tag*/) {
  return std::to_array<std::string_view>({"float32", "double"});
}

/// How much is asked of an engine, which follows from what a tick of it costs.
struct Effort {
  std::uint64_t usual_cases = 10'000;
  std::uint64_t cases_in_batch = 32;
  std::uint64_t twin_period = 7;  ///< One case in this many is run twice, for `same_twice`.
  int shrink_tries = 20'000;
  Ticks solve_budget = 20'000'000;
  std::size_t solve_nodes = 32;   ///< How many places a round of the search goes on from.
  Ticks tidy_budget = 3'000'000;  ///< For making the inputs that it found plainer.
  Ticks survey_budget = 500'000'000;
  Ticks survey_patience = 3'000'000;  ///< How long random tries must find nothing new.
  bool surveys_finely = true;         ///< If not, with half the resolution and half the headings.
};

/// All that the harness may know about an engine. The defaults are those of voxstep's own.
struct EngineProfile {
  std::string name{};  ///< That of its row in kinds.hpp. voxstep's own has none.
  /// What a printed command needs to choose it again, such as `" --NAME " + shell_word(argument)`.
  std::string options{};
  bool is_linked = false;  ///< It is a part of this program, so no command can choose it.
  Abilities abilities = Abilities::all();
  Actions actions = Actions::all();
  bool is_always_audited = false;  ///< Even in a scenario that names no invariants.
  double depth = 0;                ///< Overlaps this thin do not count, unless the user says so.
  Precision precision = Precision::float64;
  double skin = 0;            ///< How far from a surface it may stop, in cells.
  int farthest = 30'000'000;  ///< How many cells from the origin it must still be right.
  Effort effort{};
};

/// For someone else's movement code, of which only the positions are known. Every run is audited.
EngineProfile positions_only_profile(std::string name);

/// The profile of voxstep's own player under a motion that has only keys, and cannot fly. Any other
/// is returned as it is.
EngineProfile fitted_to(Motion motion, EngineProfile profile);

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

/// Why the invariant cannot be judged from what the engine reports, or nothing if it can.
std::string why_uncheckable(Invariant invariant, const EngineProfile& profile);

/// The first of these that cannot.
std::optional<Invariant> first_uncheckable(const Invariants& invariants,
                                           const EngineProfile& profile);

/// Throws InputError if there is one.
void require_checkable(const Invariants& invariants, const EngineProfile& profile);

/// The command, or the call, that plays a saved scenario with this engine.
std::string repeat_command(const std::filesystem::path& scenario, const EngineProfile& profile);

}  // namespace voxstep
