#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/math/box.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

/// `opened` and `closed` compare two tunings: only the second reaches it, or only the first.
enum class PlaceKind : std::uint8_t { reachable, trap, opened, closed };

/// A cell that held the player's feet.
struct PlanPlace {
  Cell cell{0};
  double height = 0;  ///< Of the feet, in world units.
  PlaceKind kind = PlaceKind::reachable;
  bool leads_out = false;     ///< From here one can fall out of the level, or be killed by a fall.
  bool costs_health = false;  ///< No way here was found that does no damage.
};

/// What a search of a level found. Points and boxes are in world units.
struct FloorPlan {
  std::string title{};
  std::vector<std::string> notes{};  ///< Sentences to put under the title.
  std::vector<PlanPlace> places{};
  Vec3 spawn{0};
  std::optional<Box> goal{};  ///< A point is a box of no size, here and in `via`.
  std::vector<Box> via{};
  std::vector<Box> avoid{};
  std::vector<BlockId> hazards{};
  std::vector<Vec3> way{};             ///< The feet on each tick of one way, or none.
  std::optional<Vec3> closest{};       ///< How near a search came to a goal that it missed.
  std::optional<double> cut_height{};  ///< What lies above it is left out.
  double body_height = 1.8;            ///< It sets what is a step, a wall or another storey.
};

/// A plan of each storey that has places, seen from above in the blocks' own colours.
std::string floor_plan_svg(const World& world, const FloorPlan& plan);

/// The whole world from above, with the plan's title, notes, spawn and cut.
std::string overview_svg(const World& world, const FloorPlan& plan);

}  // namespace voxstep
