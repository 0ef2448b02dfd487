#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/fuzz/coverage.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {

/// What a case is held to, and who moves the player.
struct TrialRules {
  AuditSettings audit;
  const Engine* engine = &built_in_engine();
};

struct Trial {
  std::optional<Violation> violation;
  Coverage coverage;
  std::vector<Player> states;  ///< From tick 0, if asked for.
};

/// Plays a case as far as its first violation. With a `sample`, the costly invariants are checked
/// on some ticks only; without, every state is kept. It throws as the engine does.
Trial run_trial(const Draft& draft, const World& world, const TrialRules& rules,
                std::optional<std::uint64_t> sample);

World world_of(const Draft& draft);

}  // namespace voxstep
