#pragma once

#include <string>

// JSON Schema, draft 7. It knows each name in its plain spelling only, and cannot see errors that
// take two values to tell, such as a spawn inside a solid.

namespace voxstep {

std::string scenario_schema();
std::string world_file_schema();

}  // namespace voxstep
