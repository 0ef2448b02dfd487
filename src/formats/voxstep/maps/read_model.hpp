#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "voxstep/io/errors.hpp"
#include "voxstep/maps/model.hpp"

namespace voxstep {

class Nbt;

/// Whether a path is to be read as a map: a world's folder, or a file by its suffix or its first
/// bytes.
bool is_model_file(const std::filesystem::path& path);

/// Only a region file or a world folder takes a crop. Throws InputError, at `named_at` if the path
/// came from a file.
Model load_model(const std::filesystem::path& path, const Place& named_at = {},
                 const std::optional<CellRange>& crop = {});

// These throw ModelError.

/// Any format, as the bytes show it to be. A region file's name says where it lies.
Model read_model(std::string_view bytes, const std::filesystem::path& path = {},
                 const std::optional<CellRange>& crop = {});
void check_file_size(std::string_view bytes);

Model read_vox(std::string_view bytes);
Model read_schem(const Nbt& schematic);
Model read_schematic(const Nbt& schematic);
Model read_litematic(const Nbt& root);
Model read_structure(const Nbt& root);
/// Whether it looks like a world of any edition, or like a part of one.
bool is_world_folder(const std::filesystem::path& folder);
Model read_world_folder(const std::filesystem::path& folder, const std::optional<CellRange>& crop);

// foreign_formats.cpp
/// What a file is, if it is of a kind that is known and not read. The suffix is in lower case.
std::string_view why_foreign(std::string_view bytes, std::string_view suffix);

// gzip.cpp
inline bool is_gzip(std::string_view data) { return data.starts_with("\x1f\x8b"); }

/// Throws ModelError if the data is corrupt, or unpacks to more than `max_model_bytes`.
std::string gunzip(std::string_view packed);
/// The same for gzip or zlib data that may unpack to only `most` bytes, in half the time.
std::string unpack_chunk(std::string_view packed, std::size_t most);

}  // namespace voxstep
