#pragma once

#include <functional>
#include <vector>

#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/measure/measure.hpp"

namespace voxstep {

/// Runs that head along +Z, where coordinates stay positive, with the ground's top at one level.
/// A path is given as seen from where the run starts.
class TestGround {
 public:
  using Path = std::vector<Vec3>;

  TestGround(const Testbed& testbed, Fineness fineness) : testbed_(testbed), fineness_(fineness) {}

  /// On a floor with no end.
  Path on_open_ground(std::vector<Segment> inputs) const;
  /// With the back of the body this far before an edge. Beyond it there is nothing, or else ground
  /// again after a gap.
  Path off_an_edge(double run_up, std::optional<double> gap, std::vector<Segment> inputs) const;
  bool crosses_gap(double run_up, double gap, std::vector<Segment> inputs) const;
  /// How far over a ledge's top the feet rose on their way onto it, or nothing if they never got
  /// on.
  std::optional<double> mount_ledge(double height, std::vector<Segment> inputs) const;

  /// The greatest length that works, given that any shorter one does. Nothing, if there is no
  /// limit.
  std::optional<double> greatest(const std::function<bool(double)>& works) const;

 private:
  Path play(Draft draft) const;
  /// The first tick that has the front of the body past `face`, and the feet on or over `top`.
  Path::const_iterator arrival(const Path& path, double face, double top) const;

  const Testbed& testbed_;
  Fineness fineness_;
};

/// The greatest whole number under `limit` that works, or 0, given that any smaller one does.
/// It tries `first` first. Nothing, if the limit itself works.
std::optional<std::int64_t> greatest_whole(std::int64_t first, std::int64_t limit,
                                           const std::function<bool(std::int64_t)>& works);

}  // namespace voxstep
