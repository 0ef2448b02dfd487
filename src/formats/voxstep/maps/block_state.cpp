#include "voxstep/maps/block_state.hpp"

#include <cstdint>
#include <span>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep {
namespace {

/// In the order of turns to the left.
constexpr std::array<std::string_view, 4> compass{"north", "west", "south", "east"};

int turns_of(BlockState& state) {
  return static_cast<int>(std::ranges::find(compass, state.property("facing")) - compass.begin()) %
         4;
}

/// A box in sixteenths, written for a block that faces north.
Box turned(int turns, const Box& sixteenths) {
  return Placement(turns % 4, false, Cell(0))
      .placed_shape({sixteenths.min / 16.0, sixteenths.max / 16.0});
}

Box side_panel(int turns) { return turned(turns, {{0, 0, 0}, {16, 16, 3}}); }

/// The turns toward each side that the block joins or clings to.
std::vector<int> joined_sides(BlockState& state) {
  std::vector<int> sides;
  for (int turns = 0; turns < 4; ++turns) {
    if (const auto joint = state.property(compass[static_cast<std::size_t>(turns)], "none");
        joint != "none" && joint != "false") {
      sides.push_back(turns);
    }
  }
  return sides;
}

std::vector<Box> post_with_arms(BlockState& state, double post, double arm, double height) {
  std::vector<Box> boxes{
      turned(0, {{8 - post / 2, 0, 8 - post / 2}, {8 + post / 2, height, 8 + post / 2}})};
  for (const int turns : joined_sides(state)) {
    boxes.push_back(turned(turns, {{8 - arm / 2, 0, 0}, {8 + arm / 2, height, 8 - post / 2}}));
  }
  return boxes;
}

}  // namespace

BlockState::BlockState(std::string_view text) {
  const std::string lowered = lower_case(text);
  const std::vector<std::string_view> parts = split_at(lowered, "[,]");
  name_ = (parts.front().find(':') == std::string_view::npos ? "minecraft:" : "") +
          std::string(parts.front());
  for (const std::string_view part : std::span(parts).subspan(1)) {
    if (const std::size_t equals = part.find('='); equals != std::string_view::npos) {
      properties_.emplace(part.substr(0, equals), part.substr(equals + 1));
    }
  }
}

std::string_view BlockState::property(std::string_view key, std::string_view usual) {
  const auto found = properties_.find(key);
  return found != properties_.end() ? asked_.insert(*found).first->second : usual;
}

std::string BlockState::name_as_read() const {
  std::string list;
  for (const auto& [key, value] : asked_) {
    list += fmt::format("{}{}={}", list.empty() ? '[' : ',', key, value);
  }
  return list.empty() ? name_ : name_ + list + "]";
}

std::vector<Box> shapes::cube(BlockState& /*state*/) { return {whole_cell}; }

std::vector<Box> shapes::slab(BlockState& state) {
  const std::string_view type = state.property("type", "bottom");
  return {{{0, type == "top" ? 0.5 : 0, 0}, {1, type == "bottom" ? 0.5 : 1, 1}}};
}

std::vector<Box> shapes::stairs(BlockState& state) {
  const int turns = turns_of(state);
  const double base = state.property("half") == "top" ? 8 : 0;
  const double step = 8 - base;
  const std::string_view shape = state.property("shape");
  const double side = shape.ends_with("right") ? 8 : 0;
  const bool is_outer = shape.starts_with("outer");
  std::vector<Box> boxes{
      turned(turns, {{0, base, 0}, {16, base + 8, 16}}),
      turned(turns, {{is_outer ? side : 0, step, 0}, {is_outer ? side + 8 : 16, step + 8, 8}})};
  if (shape.starts_with("inner")) {
    boxes.push_back(turned(turns, {{side, step, 8}, {side + 8, step + 8, 16}}));
  }
  return boxes;
}

std::vector<Box> shapes::fence(BlockState& state) { return post_with_arms(state, 4, 4, 24); }

std::vector<Box> shapes::wall(BlockState& state) {
  return post_with_arms(state, state.property("up") == "false" ? 6 : 8, 6, 24);
}

std::vector<Box> shapes::pane(BlockState& state) { return post_with_arms(state, 2, 2, 16); }

std::vector<Box> shapes::gate(BlockState& state) {
  return state.property("open") == "true"
             ? std::vector<Box>()
             : std::vector{turned(turns_of(state), {{0, 0, 6}, {16, 24, 10}})};
}

std::vector<Box> shapes::snow(BlockState& state) {
  // The feet sink by one layer.
  const auto layers = static_cast<double>(
      std::min<std::uint64_t>(parse_count(state.property("layers")).value_or(1), 8));
  return layers <= 1 ? std::vector<Box>() : std::vector<Box>{{Vec3(0), {1, (layers - 1) / 8, 1}}};
}

std::vector<Box> shapes::panel(BlockState& state) { return {side_panel(turns_of(state) + 2)}; }

std::vector<Box> shapes::door(BlockState& state) {
  if (state.property("open") != "true") {
    return panel(state);
  }
  return {side_panel(turns_of(state) + (state.property("hinge") == "right" ? 3 : 1))};
}

std::vector<Box> shapes::trapdoor(BlockState& state) {
  if (state.property("open") == "true") {
    return panel(state);
  }
  const double bottom = state.property("half") == "top" ? 13 : 0;
  return {turned(0, {{0, bottom, 0}, {16, bottom + 3, 16}})};
}

std::vector<Box> shapes::vine(BlockState& state) {
  std::vector<Box> boxes;
  for (const int turns : joined_sides(state)) {
    boxes.push_back(turned(turns, {{0, 0, 0}, {16, 16, 1}}));
  }
  return boxes;
}

}  // namespace voxstep
