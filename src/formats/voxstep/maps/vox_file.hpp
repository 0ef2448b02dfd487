#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>

#include "voxstep/maps/bytes.hpp"

namespace voxstep {

// A .vox file as it is stored, in its own axes, where Z is up.

struct VoxShape {
  Cell size{0};
  std::string_view voxels{};  ///< Four bytes each: x, y, z and the palette index.
};

/// A transform, a group or a shape: they differ only in which of these they have.
struct VoxNode {
  glm::dmat3 rotation{1};
  Vec3 translation{0};
  bool is_hidden = false;
  std::optional<std::uint32_t> layer{};
  std::vector<std::uint32_t> children{};
  std::optional<std::uint32_t> shape{};
};

struct VoxFile {
  int version = 0;
  std::vector<VoxShape> shapes{};
  std::map<std::uint32_t, VoxNode> nodes{};  ///< 0 is the root.
  std::set<std::uint32_t> hidden_layers{};
  std::array<std::uint32_t, 256> colors{};  ///< 0xRRGGBB, by palette index.
  /// The index that the editor shows for each, which differs once colours have been moved.
  std::array<std::uint8_t, 256> shown_indices{};
};

constexpr std::size_t max_vox_nodes = 500'000;

/// Of an animation, it keeps the first frame. The bytes must outlive it. Throws ModelError.
VoxFile parse_vox(std::string_view data);

}  // namespace voxstep
