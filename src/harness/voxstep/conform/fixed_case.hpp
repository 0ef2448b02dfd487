#pragma once

#include <string>
#include <vector>

#include "voxstep/conform/examination.hpp"
#include "voxstep/fuzz/aims.hpp"
#include "voxstep/scenario/expectation.hpp"

namespace voxstep::conform {

/// It stands for an end of a range that is left open.
constexpr double open_end = 1e15;

/// Where the feet must be, or how fast they may go, as a scenario's expectation would say it.
struct Demand {
  std::string name;
  When when;
  Box range;  ///< In cells, or cells a second.
  bool is_of_velocity = false;
  Ticks from = 0;
};

/// Any place whose coordinate on this axis lies in the range.
Box slab_of(int axis, double min, double max);

/// A scene whose outcome is known beforehand.
struct FixedCase {
  Sketch sketch;
  std::vector<Demand> demands;
};

struct FixedResult {
  Draft draft;
  std::vector<Demand> demands;       ///< Placed, and in world units.
  std::vector<Vec3> path{};          ///< In cells from the spawn, as the sketch has it.
  std::string unmet{};               ///< What went wrong, if anything did.
  std::vector<Diagnostic> errors{};  ///< Of an engine that gave no answer.
  bool has_hung = false;
};

FixedResult play_fixed(const Testbed& testbed, const FixedCase& fixed, int quarter_turns,
                       const Cell& origin);

/// Saves the result as a scenario, and fails the check with it.
void fail_with(const FixedResult& result, std::string condition, std::string cause,
               const Examination& exam, Check& check);

struct KnownFailure {
  std::filesystem::path path;
  std::vector<std::string> kinds;
  std::string why;
};

std::vector<KnownFailure> known_failures_in(const std::filesystem::path& folder);

/// Lets a failure pass as known if one of these accepts it, and warns of one that is accepted and
/// has gone.
void honour_known_failure(std::span<const KnownFailure> known, const Examination& exam,
                          Check& check);

}  // namespace voxstep::conform
