#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/math/box.hpp"

namespace voxstep {

/// A Minecraft block's name and properties. It notes which properties are asked for.
class BlockState {
 public:
  explicit BlockState(std::string_view text);

  /// Without its namespace.
  std::string_view short_name() const {
    return std::string_view(name_).substr(name_.find(':') + 1);
  }
  std::string_view property(std::string_view key, std::string_view usual = "");
  void set(const std::string& key, const std::string& value) { properties_[key] = value; }
  /// With its namespace, and only the properties that were asked for.
  std::string name_as_read() const;

 private:
  std::string name_;
  std::map<std::string, std::string, std::less<>> properties_;
  std::map<std::string, std::string> asked_;
};

/// The boxes of each kind of block. None means that there is nothing to collide with.
namespace shapes {

std::vector<Box> cube(BlockState& state);
std::vector<Box> slab(BlockState& state);
std::vector<Box> stairs(BlockState& state);
std::vector<Box> fence(BlockState& state);
std::vector<Box> gate(BlockState& state);
std::vector<Box> wall(BlockState& state);
std::vector<Box> pane(BlockState& state);
std::vector<Box> snow(BlockState& state);
std::vector<Box> door(BlockState& state);
std::vector<Box> trapdoor(BlockState& state);
/// Flat against the side that it faces away from.
std::vector<Box> panel(BlockState& state);
std::vector<Box> vine(BlockState& state);

/// In the middle of the cell's floor, in sixteenths.
template <int Width, int Height>
std::vector<Box> upright(BlockState& /*state*/) {
  return {
      {Vec3(16 - Width, 0, 16 - Width) / 32.0, Vec3(16 + Width, 2 * Height, 16 + Width) / 32.0}};
}

}  // namespace shapes

}  // namespace voxstep
