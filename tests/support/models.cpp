#include "support/models.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxstep/maps/read_model.hpp"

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

std::string nbt_int(const std::string& name, int number) {
  return nbt_tag(3, name, big(static_cast<std::uint32_t>(number), 4));
}

std::string nbt_text(const std::string& name, const std::string& text) {
  return nbt_tag(8, name, big(size_of(text), 2) + text);
}

std::string nbt_list(const std::string& name, int type, const std::vector<std::string>& items) {
  std::string payload = static_cast<char>(type) + big(size_of(items), 4);
  for (const std::string& item : items) {
    payload += item + (type == 10 ? big(0, 1) : "");
  }
  return nbt_tag(9, name, payload);
}

std::string nbt_states(const std::string& name, const std::vector<std::string>& states) {
  std::vector<std::string> items;
  for (const std::string& text : states) {
    const BlockState state = parse_block_state(text);
    std::string properties;
    for (const auto& [key, value] : state.properties) {
      properties += nbt_text(key, value);
    }
    items.push_back(nbt_text("Name", state.name) +
                    (properties.empty() ? "" : nbt_tag(10, "Properties", properties)));
  }
  return nbt_list(name, 10, items);
}

std::string nbt_packed(const std::string& name, const std::vector<std::uint32_t>& indices, int bits,
                       bool straddles) {
  std::vector<std::uint64_t> longs;
  int place = 64;
  for (const std::uint32_t index : indices) {
    place = !straddles && place + bits > 64 ? 64 : place;
    for (int bit = 0; bit < bits; ++bit, ++place) {
      if (place == 64) {
        longs.push_back(0);
        place = 0;
      }
      longs.back() |= std::uint64_t{index >> bit & 1U} << place;
    }
  }
  std::string payload = big(size_of(longs), 4);
  for (const std::uint64_t word : longs) {
    payload +=
        big(static_cast<std::uint32_t>(word >> 32U), 4) + big(static_cast<std::uint32_t>(word), 4);
  }
  return nbt_tag(12, name, payload);
}

std::string cells_in(const Model& model) {
  std::string text;
  for_each_cell(model.cells.bounds(), [&](const Cell& cell) {
    if (const BlockId stored = model.cells.block_at(cell); stored != air_block) {
      text += fmt::format("{},{},{}={} ", cell.x, cell.y, cell.z, model.palette[stored - 1U].name);
    }
  });
  return text;
}

std::string cells_in(const std::string& bytes) { return cells_in(read_model(bytes)); }

std::string model_error(const std::string& bytes, const std::string& name) {
  try {
    read_model(bytes, name);
  } catch (const ModelError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace voxstep::test
