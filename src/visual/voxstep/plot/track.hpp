#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/judge/judge.hpp"
#include "voxstep/plot/plot.hpp"
#include "voxstep/plot/thinning.hpp"

namespace voxstep {

struct Waypoint {
  Ticks tick = 0;
  Vec3 position{0};
  bool follows_gap = false;  ///< Some position since the last waypoint could not be drawn.
};

/// The events of one type. A crowd of them is counted and not marked.
struct EventMarks {
  static constexpr std::size_t most_marked = 100;

  std::size_t count = 0;
  std::vector<Waypoint> marks;
};

/// What a plot shows of a run, in memory that does not grow with its length.
struct Track {
  const PlottedRun* run = nullptr;
  TickWindow ticks{};
  std::optional<double> tick_rate{};
  std::vector<std::vector<Sample>> series{};  ///< For each column; empty if the run lacks it.
  std::vector<Waypoint> path{};               ///< Empty without x, y and z.
  bool is_path_whole = true;
  Box bounds{};
  std::map<std::string, EventMarks, std::less<>> events{};
  std::vector<Failure> failures{};
  std::optional<World> last_world{};
  Pose last_pose = Pose::standing;
  std::optional<Waypoint> first_lost{};  ///< The first whose position cannot be drawn.
};

/// For each column of names, those seen so far. A series holds indices into them.
using SeenNames = std::map<const Column*, std::vector<std::string>>;

Track follow_run(const PlottedRun& run, const std::vector<const Column*>& columns,
                 const TickWindow& window, SeenNames& names);

/// Plays the run again, and shows `visit` every position, drawable or not.
void visit_positions(const Track& track, const std::function<void(const Vec3&)>& visit);

/// By its rate, or else by a trace's own times.
std::optional<double> seconds_at(const Track& track, Ticks tick);

/// The last that the track kept up to this tick, or else its first.
std::optional<Vec3> position_at(const Track& track, Ticks tick);

}  // namespace voxstep
