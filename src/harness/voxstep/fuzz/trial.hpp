#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "voxstep/audit/auditor.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/engine/engine.hpp"
#include "voxstep/fuzz/coverage.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {

/// What a case is held to, and who moves the player.
struct TrialRules {
  AuditSettings audit;
  const Engine* engine = &built_in_engine();
  StopCondition stop{};
  std::optional<int> shrink_tries{};  ///< If not the engine's own number.
};

/// How the body came to a violation.
struct Approach {
  Vec3 before{0};
  Vec3 after{0};
  double speed = 0;
  double tick_rate = 0;
};

struct Trial {
  std::optional<Violation> violation{};
  Approach approach{};
  Coverage coverage{};
  std::vector<Player> states{};      ///< From tick 0, if asked for.
  std::vector<Diagnostic> errors{};  ///< Of an engine that gave no answer.
};

/// Plays a case until its verdict is settled. With a `sample`, the costly invariants are checked
/// on some ticks only; without, every state is kept. An engine that gives no answer breaks
/// `answers`, and otherwise it throws as the engine does.
Trial run_trial(RunSetup setup, const CameraSettings& camera, const TrialRules& rules,
                std::optional<std::uint64_t> sample);
Trial run_trial(const Draft& draft, const World& world, const TrialRules& rules,
                std::optional<std::uint64_t> sample);

inline bool is_hang(const Violation& violation) {
  return violation.invariant == Invariant::answers && violation.surface == name_of(Breakdown::hang);
}

}  // namespace voxstep
