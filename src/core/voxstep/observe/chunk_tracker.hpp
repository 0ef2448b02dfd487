#pragma once

#include <vector>

#include "voxstep/observe/observation.hpp"

namespace voxstep {

/// Logs the chunks that leave and enter view. On its first update, all that are kept enter.
class ChunkTracker {
 public:
  void update(Observation& now, Listener& listener);

 private:
  std::vector<Cell> kept_;
};

}  // namespace voxstep
