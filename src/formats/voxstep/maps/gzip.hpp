#pragma once

#include <string>
#include <string_view>

namespace voxstep {

inline bool is_gzip(std::string_view data) { return data.starts_with("\x1f\x8b"); }

/// Throws ModelError if the data is corrupt, or unpacks to more than `max_model_bytes`.
std::string gunzip(std::string_view packed);

}  // namespace voxstep
