#pragma once

#include <cstdint>

namespace voxstep {

/// What became of one run among many.
enum class Outcome : std::uint8_t { not_run, invalid, failed, passed };

}  // namespace voxstep
