#pragma once

#include <string_view>

#include "voxstep/observe/columns.hpp"

namespace voxstep {

/// The column that a heading names, whatever its letter case, spacing or unit: `Pos X (m)` is `x`.
/// Null if there is none.
const Column* column_headed(std::string_view heading);

}  // namespace voxstep
