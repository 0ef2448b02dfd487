#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <vector>

// What a game implements so that voxstep can test it in process. It is the controller protocol
// without the JSON: +Y is up, angles are in degrees, and lengths are in world units.

namespace voxstep::harness {

using Point = std::array<double, 3>;
using Cell = std::array<int, 3>;

/// The cells from `min` to `max`, both included.
struct Range {
  Cell min{};
  Cell max{};
};

struct Box {
  Point min{};
  Point max{};
};

/// What a run starts from.
struct Scene {
  double dt = 0;     ///< Seconds in a tick.
  Point position{};  ///< The centre of the feet. The player starts at rest.
  double cell_size = 1;
  double width = 0.6;  ///< Of the body, as is the height.
  double height = 1.8;
  std::vector<Range> solids{};
  std::vector<Box> boxes{};  ///< Of slabs and the like. This and the next two only if supported.
  std::vector<Range> liquids{};
  std::vector<Range> climbables{};
};

/// One tick's input.
struct Keys {
  double forward = 0;  ///< From -1 to 1.
  double strafe = 0;   ///< The same, to the right.
  bool jump = false;
  bool sprint = false;
  bool sneak = false;
  double yaw = 0;    ///< 0 faces -Z, and 90 faces -X.
  double pitch = 0;  ///< 90 looks straight up.
  bool break_block = false;
  bool place_block = false;
};

/// A cell that the player filled or emptied, after the tick's move.
struct Edit {
  Cell cell{};
  bool solid = false;
};

/// The player after a tick.
struct State {
  Point position{};
  std::optional<Point> velocity{};
  std::optional<bool> on_ground{};
  bool teleported = false;         ///< The game itself moved the player, as in a respawn.
  std::optional<double> health{};  ///< On any scale. This and the next two only if supported.
  std::optional<Point> eye{};
  std::vector<Edit> edits{};
};

struct Ray {
  Point origin{};
  Point direction{};  ///< Of length 1.
  double max = 0;
};

struct Hit {
  Cell cell{};
  Cell normal{};  ///< Of the face that the ray enters by.
};

struct View {
  Point eye{};
  double yaw = 0;
  double pitch = 0;
  double fov = 0;     ///< Vertical.
  double aspect = 0;  ///< Width over height.
  double near_plane = 0;
  double far_plane = 0;
};

/// One player in one scene. voxstep makes a new one for each run.
class Controller {
 public:
  virtual ~Controller() = default;

  virtual State step(const Keys& keys) = 0;
  /// Needed only to support `rays`.
  virtual std::optional<Hit> cast_ray(const Ray& /*ray*/) {
    throw std::logic_error("it supports rays, and does not override cast_ray");
  }
  /// Whether the frustum keeps the box. Needed only to support `culling`.
  virtual bool keeps(const View& /*view*/, const Box& /*box*/) {
    throw std::logic_error("it supports culling, and does not override keeps");
  }
};

}  // namespace voxstep::harness
