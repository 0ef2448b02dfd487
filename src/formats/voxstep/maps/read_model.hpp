#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "voxstep/io/errors.hpp"
#include "voxstep/maps/model.hpp"

namespace voxstep {

/// Whether a file is to be read as a model, by its suffix or its first bytes.
bool is_model_file(const std::filesystem::path& path);

/// Throws InputError, at `named_at` if the path came from a file.
Model load_model(const std::filesystem::path& path, const Place& named_at = {});

// These throw ModelError.

/// Either format, as the bytes show it to be.
Model read_model(std::string_view bytes);
Model read_vox(std::string_view bytes);
/// From NBT that is already unpacked.
Model read_schem(std::string_view nbt);

// gzip.cpp
inline bool is_gzip(std::string_view data) { return data.starts_with("\x1f\x8b"); }

/// Throws ModelError if the data is corrupt, or unpacks to more than `max_model_bytes`.
std::string gunzip(std::string_view packed);

}  // namespace voxstep
