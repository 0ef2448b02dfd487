#pragma once

#include <cstddef>

namespace voxstep {

/// How many processors this process may run on, which under `taskset` or in a container is fewer
/// than the machine has. At least 1.
std::size_t usable_processors();

}  // namespace voxstep
