#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "voxstep/audit/subject.hpp"
#include "voxstep/controller/controller.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {

/// What a campaign exercised.
struct Coverage {
  std::uint64_t cases = 0;
  std::uint64_t ticks = 0;
  std::map<std::string_view, std::uint64_t> counts;
  /// The sum of a digest of each case's last state, so shards' sums add up to the whole's.
  std::uint64_t checksum = 0;
};

void add_to(Coverage& total, const Coverage& part);

/// What a case is held to, and who moves the player.
struct TrialRules {
  AuditSettings audit;
  Controller* controller = nullptr;
  const Subject* subject = &voxstep_itself();
};

struct Trial {
  std::optional<Violation> violation;
  Coverage coverage;
  std::vector<Player> states;  ///< From tick 0, if asked for.
};

/// Plays a case as far as its first violation. With a `sample`, the costly invariants are checked
/// on some ticks only; without, every state is kept. Throws ControllerError.
Trial run_trial(const Draft& draft, World world, const TrialRules& rules,
                std::optional<std::uint64_t> sample);

World world_of(const Draft& draft);

}  // namespace voxstep
