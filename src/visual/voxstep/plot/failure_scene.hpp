#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/judge/judge.hpp"

// What a plot and a replay show of a failure. It follows from the run and from the failure's
// landmarks, and knows no invariant by name.

namespace voxstep {

/// `box` and `arrow` are landmarks. A `lost_body` is where the body was last, before its position
/// could no longer be drawn.
enum class MarkKind : std::uint8_t { box, earlier_body, body, lost_body, move, arrow };

constexpr auto enum_names(MarkKind /*tag*/) {
  return std::to_array<std::string_view>(
      {"box", "earlier_body", "body", "lost_body", "move", "arrow"});
}

struct SceneMark {
  MarkKind kind;
  std::string label;
  Vec3 from;  ///< A box's low corner, or an arrow's tail.
  Vec3 to;
};

inline bool is_arrow(const SceneMark& mark) {
  return mark.kind == MarkKind::move || mark.kind == MarkKind::arrow;
}

/// The player after one tick.
struct Moment {
  Player player;
  Input input;
  Ray sight;
  World world;
};

struct FailureScene {
  Moment before;  ///< Where the failing move began.
  Moment after;
  Box body;                        ///< From the feet.
  Vec3 focus{0};                   ///< The feet, at the point of the move that matters most.
  Box frame{};                     ///< What a close-up holds.
  int across_axis = axis_x;        ///< The level axis that a view from the side should show.
  std::vector<SceneMark> marks{};  ///< In the order of drawing.
  std::vector<Vec3> trail{};       ///< The feet on the last few ticks that can be drawn.
};

/// Plays the run again as far as it must. A failure with no tick in the window has no scene.
std::vector<std::optional<FailureScene>> failure_scenes(const Scenario& scenario,
                                                        const Engine& engine,
                                                        std::span<const Failure> failures,
                                                        const TickWindow& window);

/// Its name, what was expected and found, and its notes, as one line.
std::string failure_text(const Failure& failure);

/// Such as "on the ground".
std::string_view footing_of(const Player& player);

// framing.cpp
/// Fills in the focus, the frame, the axis and the marks, from the rest of the scene.
void frame_scene(FailureScene& scene, std::span<const Landmark> landmarks);

}  // namespace voxstep
