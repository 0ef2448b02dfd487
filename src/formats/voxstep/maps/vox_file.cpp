#include "voxstep/maps/vox_file.hpp"

#include <numeric>

#include <fmt/format.h>

#include "voxstep/text/describe.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

/// For a file with no palette: a cube of colours, then ramps of red, green, blue and grey.
std::array<std::uint32_t, 256> default_vox_colors() {
  std::array<std::uint32_t, 256> colors{};
  std::size_t index = 1;
  for (std::uint32_t step = 215; step > 0; --step) {
    colors[index++] = (step / 36 << 16U | step / 6 % 6 << 8U | step % 6) * 0x33;
  }
  for (const std::uint32_t hue : {0x110000U, 0x1100U, 0x11U, 0x111111U}) {
    for (const std::uint32_t level : {14U, 13U, 11U, 10U, 8U, 7U, 5U, 4U, 2U, 1U}) {
      colors[index++] = hue * level;
    }
  }
  return colors;
}

/// The keys of a dictionary that matter here.
struct VoxAttributes {
  bool is_hidden = false;
  std::string_view rotation{};
  std::string_view translation{};
};

VoxAttributes read_attributes(Bytes& bytes) {
  VoxAttributes attributes;
  for (std::uint32_t left = bytes.little_endian(); left > 0; --left) {
    const std::string_view key = bytes.take(bytes.little_endian()).rest();
    const std::string_view value = bytes.take(bytes.little_endian()).rest();
    attributes.is_hidden = key == "_hidden" ? value == "1" : attributes.is_hidden;
    attributes.rotation = key == "_r" ? value : attributes.rotation;
    attributes.translation = key == "_t" ? value : attributes.translation;
  }
  return attributes;
}

/// Two bits each give the column of the first two rows' entries, and three more the rows' signs.
glm::dmat3 read_rotation(std::string_view text, const Bytes& place) {
  const std::uint64_t bits = parse_count(text).value_or(0);
  const auto first = static_cast<int>(bits & 3U);
  const auto second = static_cast<int>(bits >> 2U & 3U);
  if (first == second || first == 3 || second == 3 || bits > 127) {
    place.fail(in_quotes(text) + " is not a rotation");
  }
  const Cell columns(first, second, 3 - first - second);
  glm::dmat3 rotation(0);
  for (int row = 0; row < 3; ++row) {
    rotation[columns[row]][row] = (bits >> (4 + row) & 1U) != 0 ? -1 : 1;
  }
  return rotation;
}

Vec3 read_translation(std::string_view text, const Bytes& place) {
  const std::vector<std::string_view> words = split_words(text.substr(0, 100));
  Vec3 translation(0);
  for (int axis = 0; axis < 3; ++axis) {
    const auto number =
        words.size() == 3 ? parse_number(words[static_cast<std::size_t>(axis)]) : std::nullopt;
    if (!number || !(std::abs(*number) <= max_cell_coordinate)) {
      place.fail(in_quotes(text) + " is not a translation within the world");
    }
    translation[axis] = std::round(*number);
  }
  return translation;
}

void read_transform(Bytes& bytes, VoxNode& node) {
  node.children = {bytes.little_endian()};
  bytes.take(4);  // Reserved.
  node.layer = bytes.little_endian();
  const VoxAttributes frame = bytes.little_endian() > 0 ? read_attributes(bytes) : VoxAttributes();
  if (!frame.rotation.empty()) {
    node.rotation = read_rotation(frame.rotation, bytes);
  }
  if (!frame.translation.empty()) {
    node.translation = read_translation(frame.translation, bytes);
  }
}

void read_node(std::string_view id, Bytes& bytes, VoxFile& file) {
  const std::uint32_t number = bytes.little_endian();
  VoxNode node{.is_hidden = read_attributes(bytes).is_hidden};
  if (id == "nTRN") {
    read_transform(bytes, node);
  } else if (id == "nGRP") {
    for (std::uint32_t left = bytes.little_endian(); left > 0; --left) {
      node.children.push_back(bytes.little_endian());
    }
  } else if (bytes.little_endian() > 0) {
    node.shape = bytes.little_endian();
  }
  if (!file.nodes.emplace(number, std::move(node)).second) {
    bytes.fail(fmt::format("its scene graph has two nodes numbered {}", number));
  }
}

void read_voxels(Bytes& bytes, VoxFile& file) {
  if (file.shapes.empty() || file.shapes.back().voxels.data() != nullptr) {
    bytes.fail("an XYZI chunk has no SIZE before it");
  }
  VoxShape& shape = file.shapes.back();
  Bytes voxels = bytes.take(std::uint64_t{4} * bytes.little_endian());
  shape.voxels = voxels.rest();
  while (!voxels.empty()) {
    const Cell voxel{voxels.byte(), voxels.byte(), voxels.byte()};
    if (glm::any(glm::greaterThanEqual(voxel, shape.size))) {
      voxels.fail(fmt::format("the voxel {} is outside its model's size, {}", describe(voxel),
                              describe(shape.size)));
    }
    voxels.byte();
  }
}

void read_vox_chunk(std::string_view id, Bytes bytes, VoxFile& file) {
  if (id == "SIZE") {
    const Cell size{bytes.little_endian(), bytes.little_endian(), bytes.little_endian()};
    if (glm::clamp(size, 0, 65535) != size) {
      bytes.fail("a model's size is " + describe(size));
    }
    file.shapes.push_back({size});
  } else if (id == "XYZI") {
    read_voxels(bytes, file);
  } else if (id == "RGBA") {
    // The first colour is for index 1. Some exporters write only those that they use.
    const std::size_t count = std::min(bytes.rest().size() / 4, file.colors.size() - 1);
    for (std::uint32_t& color : std::span(file.colors).subspan(1, count)) {
      color = bytes.big_endian(4) >> 8U;
    }
  } else if (id == "IMAP") {
    for (std::size_t shown = 1; shown < file.shown_indices.size() && !bytes.empty(); ++shown) {
      file.shown_indices[bytes.byte()] = static_cast<std::uint8_t>(shown);
    }
  } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
    read_node(id, bytes, file);
  } else if (id == "LAYR") {
    if (const std::uint32_t layer = bytes.little_endian(); read_attributes(bytes).is_hidden) {
      file.hidden_layers.insert(layer);
    }
  }
}

}  // namespace

VoxFile parse_vox(std::string_view data) {
  Bytes bytes(data);
  bytes.take(4);
  VoxFile file{.version = static_cast<int>(bytes.little_endian()), .colors = default_vox_colors()};
  std::iota(file.shown_indices.begin(), file.shown_indices.end(), std::uint8_t{0});
  if (file.version < 150 || file.version > 200) {
    throw ModelError(fmt::format("it is a .vox of version {}, and this voxstep reads 150 and 200",
                                 file.version));
  }
  if (bytes.take(4).rest() != "MAIN") {
    bytes.fail("it has no MAIN chunk");
  }
  const std::uint32_t main_size = bytes.little_endian();
  const std::uint32_t children_size = bytes.little_endian();
  bytes.take(main_size);
  for (Bytes chunks = bytes.take(children_size); !chunks.empty();) {
    const std::string_view id = chunks.take(4).rest();
    const std::uint32_t size = chunks.little_endian();
    const std::uint32_t nested_size = chunks.little_endian();
    read_vox_chunk(id, chunks.take(size), file);
    chunks.take(nested_size);
    if (file.nodes.size() + file.shapes.size() + file.hidden_layers.size() > max_vox_nodes) {
      chunks.fail(fmt::format("its models and nodes are over the limit of {}", max_vox_nodes));
    }
  }
  if (file.shapes.empty() || std::ranges::any_of(file.shapes, [](const VoxShape& shape) {
        return shape.voxels.data() == nullptr;
      })) {
    throw ModelError("it lacks a model's SIZE or XYZI chunk");
  }
  return file;
}

}  // namespace voxstep
