#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "voxstep/world/material.hpp"

namespace voxstep {

/// A note for each, to follow "not checked: ". `toucher` is "the run", say.
std::vector<std::string> left_out_notes(const Mechanics& mechanics, std::string_view toucher);

}  // namespace voxstep
