#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>

#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/datum.hpp"
#include "voxstep/sim/player.hpp"

namespace voxstep {

/// What a campaign exercised.
struct Coverage {
  std::uint64_t cases = 0;
  std::uint64_t ticks = 0;
  std::map<std::string_view, std::uint64_t> counts;
  /// The sum of a digest of each case's last state, so shards' sums add up to the whole's.
  std::uint64_t checksum = 0;
  std::uint64_t motionless_cases = 0;
  bool has_contact = false;  ///< Whether the body ever stood on a solid or met one.
  Invariants checked{};      ///< Those that had a chance to fail.
};

void add_to(Coverage& total, const Coverage& part);

enum class CoverageKind : std::uint8_t {
  landings,
  wall_hits,
  corner_hits,
  ceiling_hits,
  step_ups,
  jumps,
  swimming_ticks,
  climbing_ticks,
  fast_moves,
  edits
};

constexpr auto enum_names(CoverageKind /*tag*/) {
  return std::to_array<std::string_view>({"landings", "wall_hits", "corner_hits", "ceiling_hits",
                                          "step_ups", "jumps", "swimming_ticks", "climbing_ticks",
                                          "fast_moves", "edits"});
}

/// Counts from the states alone, so that the figures mean the same for every engine.
class CoverageCounter {
 public:
  CoverageCounter(const Player& start, double cell_size)
      : cell_size_(cell_size), position_(start.position), on_ground_(start.on_ground) {}

  void see_move(const Player& player);
  void count(CoverageKind kind, bool happened = true) {
    counts_[static_cast<std::size_t>(kind)] += happened ? 1U : 0U;
  }
  /// Of the one case that it saw, which ended in this state.
  Coverage total(const Player& last) const;

 private:
  double cell_size_;
  Vec3 position_;
  Cell normals_{0};
  bool on_ground_;
  bool has_walked_ = false;
  bool has_moved_ = false;
  bool has_contact_ = false;
  std::array<std::uint64_t, words_of<CoverageKind>.size()> counts_{};
};

}  // namespace voxstep
