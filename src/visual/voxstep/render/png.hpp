#pragma once

#include <string>

#include "voxstep/render/gl_objects.hpp"

namespace voxstep {

/// The bytes of a PNG file. Throws MachineError.
std::string png_of(const Image& image);

}  // namespace voxstep
