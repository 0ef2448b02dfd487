#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/maps/read_model.hpp"
#include "voxstep/maps/vox_file.hpp"

namespace voxstep {
namespace {

struct Instance {
  const VoxShape* shape = nullptr;
  glm::dmat3 rotation{1};
  Vec3 translation{0};
};

/// Walks the scene graph, in which a node may be reached many times.
class SceneWalk {
 public:
  explicit SceneWalk(const VoxFile& file) : file_(file) {}

  std::vector<Instance> instances() {
    // Several models with no graph are the frames of an animation.
    if (file_.nodes.empty()) {
      return {{file_.shapes.data()}};
    }
    visit(0, {});
    return std::move(instances_);
  }

 private:
  void visit(std::uint32_t id, Instance placed) {
    const VoxNode& node = enter(id);
    if (!node.is_hidden && !(node.layer && file_.hidden_layers.contains(*node.layer))) {
      placed.translation += placed.rotation * node.translation;
      placed.rotation = placed.rotation * node.rotation;
      if (node.shape) {
        add(*node.shape, placed);
      }
      for (const std::uint32_t child : node.children) {
        visit(child, placed);
      }
    }
    path_.pop_back();
  }

  const VoxNode& enter(std::uint32_t id) {
    constexpr std::size_t deepest = 256;
    if (!file_.nodes.contains(id)) {
      throw ModelError(fmt::format("its scene graph names node {}, which it lacks", id));
    }
    if (std::ranges::count(path_, id) > 0) {
      throw ModelError(fmt::format("its scene graph has a cycle through node {}", id));
    }
    if (path_.size() == deepest || ++visits_ > max_vox_nodes) {
      throw ModelError(
          fmt::format("its scene graph is over the limit of {} deep, or of {} nodes with every "
                      "instance counted",
                      deepest, max_vox_nodes));
    }
    path_.push_back(id);
    return file_.nodes.at(id);
  }

  void add(std::uint32_t shape, Instance placed) {
    constexpr std::size_t most_voxels = std::size_t{1} << 26U;
    if (shape >= file_.shapes.size()) {
      throw ModelError(fmt::format("its scene graph names model {}, which it lacks", shape));
    }
    placed.shape = &file_.shapes[shape];
    voxels_ += placed.shape->voxels.size() / 4;
    if (voxels_ > most_voxels) {
      throw ModelError(
          fmt::format("its instances come to over the limit of {} voxels", most_voxels));
    }
    if (largest_magnitude(placed.translation) > max_cell_coordinate / 4.0) {
      throw ModelError("its scene graph puts a model outside the world");
    }
    instances_.push_back(placed);
  }

  const VoxFile& file_;
  std::vector<std::uint32_t> path_;
  std::vector<Instance> instances_;
  std::size_t visits_ = 0;
  std::size_t voxels_ = 0;
};

/// Calls visit(cell, palette index) with the cells in voxstep's axes.
template <class Visit>
void for_each_voxel(const std::vector<Instance>& instances, Visit visit) {
  for (const auto& [shape, rotation, translation] : instances) {
    // A voxel is placed by its centre, from the pivot; and Y is negated, or the scene is mirrored.
    const Vec3 pivot(shape->size / 2);
    for (Bytes voxels(shape->voxels); !voxels.empty();) {
      const Vec3 place =
          rotation * (Vec3{voxels.byte(), voxels.byte(), voxels.byte()} + 0.5 - pivot) +
          translation;
      if (const std::uint8_t index = voxels.byte(); index != 0) {
        visit(floor_to_cell({place.x, place.z, -place.y}), index);
      }
    }
  }
}

}  // namespace

Model read_vox(std::string_view bytes) {
  const VoxFile file = parse_vox(bytes);
  const std::vector<Instance> instances = SceneWalk(file).instances();
  CellRange extent;
  std::array<bool, 256> is_used{};
  for_each_voxel(instances, [&](const Cell& cell, std::uint8_t index) {
    extent = hull(extent, {cell, cell});
    is_used[index] = true;
  });

  Model model{Model::Format::vox, file.version, extent.max - extent.min + 1};
  std::array<std::size_t, 256> entries{};
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (is_used[index]) {
      entries[index] = model.palette.size();
      // The colour is in the name, so that two files' palettes never clash.
      const BlockType type{.name = fmt::format("vox:{}#{:06x}", index, file.colors[index]),
                           .color = file.colors[index]};
      model.palette.push_back(
          {std::to_string(file.shown_indices[index]), model.types.define(type)});
    }
  }
  ModelBrush brush(model);
  for_each_voxel(instances, [&](const Cell& cell, std::uint8_t index) {
    brush.put(cell - extent.min, entries[index]);
  });
  return model;
}

}  // namespace voxstep
