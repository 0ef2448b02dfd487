#include "support/models.hpp"

#include <algorithm>

namespace voxstep::test {

std::string little(std::uint32_t number) {
  std::string bytes = big(number, 4);
  std::ranges::reverse(bytes);
  return bytes;
}

std::string big(std::uint32_t number, int size) {
  std::string bytes;
  while (size-- > 0) {
    bytes += static_cast<char>(number >> (8 * size));
  }
  return bytes;
}

namespace {

std::uint32_t size_of(const auto& list) { return static_cast<std::uint32_t>(list.size()); }

}  // namespace

std::string vox_chunk(const std::string& id, const std::string& content) {
  return id + little(size_of(content)) + little(0) + content;
}

std::string vox_keys(const VoxKeys& keys) {
  std::string bytes = little(size_of(keys));
  for (const auto& [key, value] : keys) {
    bytes.append(little(size_of(key))).append(key).append(little(size_of(value))).append(value);
  }
  return bytes;
}

std::string vox_model(const Cell& size, const std::vector<std::array<int, 4>>& voxels) {
  std::string bytes = little(size_of(voxels));
  for (const auto& voxel : voxels) {
    bytes.append(voxel.begin(), voxel.end());
  }
  const glm::uvec3 sides(size);
  return vox_chunk("SIZE", little(sides.x) + little(sides.y) + little(sides.z)) +
         vox_chunk("XYZI", bytes);
}

std::string vox_transform(std::uint32_t id, std::uint32_t child, const VoxKeys& frame,
                          std::uint32_t layer, const VoxKeys& attributes) {
  return vox_chunk("nTRN", little(id) + vox_keys(attributes) + little(child) + little(~0U) +
                               little(layer) + little(1) + vox_keys(frame));
}

std::string vox_group(std::uint32_t id, const std::vector<std::uint32_t>& children) {
  std::string bytes = little(id) + vox_keys({}) + little(size_of(children));
  for (const std::uint32_t child : children) {
    bytes += little(child);
  }
  return vox_chunk("nGRP", bytes);
}

std::string vox_shape(std::uint32_t id, std::uint32_t model) {
  return vox_chunk("nSHP", little(id) + vox_keys({}) + little(1) + little(model) + vox_keys({}));
}

std::string vox_file(const std::string& chunks, std::uint32_t version) {
  return "VOX " + little(version) + "MAIN" + little(0) + little(size_of(chunks)) + chunks;
}

std::string nbt_tag(int type, const std::string& name, const std::string& payload) {
  constexpr int compound = 10;
  return static_cast<char>(type) + big(size_of(name), 2) + name + payload +
         (type == compound ? big(0, 1) : "");
}

std::string schem_nbt(int version, const Cell& size, const std::vector<std::string>& palette,
                      const std::vector<std::uint32_t>& cells, const std::string& other_tags) {
  std::string names;
  for (std::uint32_t id = 0; id < palette.size(); ++id) {
    names += nbt_tag(3, palette[id], big(id, 4));
  }
  std::string data;
  for (std::uint32_t id : cells) {
    for (; id >= 128; id >>= 7U) {
      data += static_cast<char>(id | 128U);
    }
    data += static_cast<char>(id);
  }
  const std::string blocks =
      nbt_tag(7, version == 3 ? "Data" : "BlockData", big(size_of(data), 4) + data) +
      nbt_tag(10, "Palette", names);
  const glm::uvec3 sides(size);
  const std::string schematic =
      nbt_tag(10, "Schematic",
              other_tags + (version == 3 ? nbt_tag(10, "Blocks", blocks) : blocks) +
                  nbt_tag(3, "Version", big(static_cast<std::uint32_t>(version), 4)) +
                  nbt_tag(2, "Width", big(sides.x, 2)) + nbt_tag(2, "Height", big(sides.y, 2)) +
                  nbt_tag(2, "Length", big(sides.z, 2)));
  return version == 3 ? nbt_tag(10, "", schematic) : schematic;
}

}  // namespace voxstep::test
