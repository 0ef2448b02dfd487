#pragma once

#include <string_view>

namespace voxstep::embedded {

// The files in shaders/, which the build turns into these.

extern const std::string_view backdrop_glsl;
extern const std::string_view blocks_glsl;
extern const std::string_view flat_glsl;
extern const std::string_view ids_glsl;

}  // namespace voxstep::embedded
