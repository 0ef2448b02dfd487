#pragma once

namespace voxstep {

/// Both ends are included.
struct Interval {
  double min = 0;
  double max = 0;
};

}  // namespace voxstep
