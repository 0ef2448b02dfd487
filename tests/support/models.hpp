#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "voxstep/maps/model.hpp"

namespace voxstep::test {

// Builds map files, byte by byte.

std::string little(std::uint32_t number);
std::string big(std::uint32_t number, int size);

using VoxKeys = std::vector<std::pair<std::string, std::string>>;

std::string vox_chunk(const std::string& id, const std::string& content);
std::string vox_keys(const VoxKeys& keys);
/// Each voxel is x, y, z and a palette index.
std::string vox_model(const Cell& size, const std::vector<std::array<int, 4>>& voxels);
std::string vox_transform(std::uint32_t id, std::uint32_t child, const VoxKeys& frame,
                          std::uint32_t layer = 0, const VoxKeys& attributes = {});
std::string vox_group(std::uint32_t id, const std::vector<std::uint32_t>& children);
std::string vox_shape(std::uint32_t id, std::uint32_t model);
std::string vox_file(const std::string& chunks, std::uint32_t version = 150);

std::string nbt_tag(int type, const std::string& name, const std::string& payload);
/// Not yet packed. A cell is an index into the palette, with X fastest and then Z.
std::string schem_nbt(int version, const Cell& size, const std::vector<std::string>& palette,
                      const std::vector<std::uint32_t>& cells, const std::string& other_tags = "");

std::string nbt_int(const std::string& name, int number);
std::string nbt_text(const std::string& name, const std::string& text);
/// The items are payloads, and a compound's has no end yet.
std::string nbt_list(const std::string& name, int type, const std::vector<std::string>& items);
/// Compounds with a `Name` and `Properties`, from text such as `oak_slab[type=top]`.
std::string nbt_states(const std::string& name, const std::vector<std::string>& states);
/// If `straddles`, an index may begin in one long and end in the next.
std::string nbt_packed(const std::string& name, const std::vector<std::uint32_t>& indices, int bits,
                       bool straddles);

/// "x,y,z=name " for each cell, in order.
std::string cells_in(const Model& model);
std::string cells_in(const std::string& bytes);
/// What is wrong with the file, or "accepted".
std::string model_error(const std::string& bytes, const std::string& name = "");

}  // namespace voxstep::test
