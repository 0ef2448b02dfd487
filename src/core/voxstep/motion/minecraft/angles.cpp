#include "voxstep/motion/minecraft/angles.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "voxstep/base/hints.hpp"

namespace voxstep::detail::minecraft {
namespace {

constexpr double entries_per_radian = 10430.378350470453;
constexpr std::size_t quarter_turn = 16384;

VOXSTEP_NOINLINE std::vector<float> first_quarter() {
  std::vector<float> sines(quarter_turn + 1);
  for (std::size_t index = 0; index < sines.size(); ++index) {
    sines[index] =
        static_cast<float>(sin_cos(static_cast<double>(index) * (90.0 / quarter_turn)).sin);
  }
  return sines;
}

float look_up(float degrees, double shift) {
  const float radians = degrees * static_cast<float>(std::numbers::pi / 180);
  // A cast saturates in Java, and is undefined here.
  const double place = std::clamp(radians * entries_per_radian + shift, -0x1p62, 0x1p62);
  return table_entry(static_cast<std::uint16_t>(static_cast<std::int64_t>(place)));
}

}  // namespace

float table_entry(std::uint16_t index) {
  // The game takes the sine of the double nearest to pi, which falls this far short of pi. Anywhere
  // else, that rounding is far below a float's.
  constexpr float sine_of_pi = 1.2246467991473532e-16F;
  static const auto quarter = first_quarter();
  const std::size_t within_half = index % (2 * quarter_turn);
  const float size = quarter[std::min(within_half, 2 * quarter_turn - within_half)];
  if (index == 2 * quarter_turn) {
    return sine_of_pi;
  }
  return index < 2 * quarter_turn ? size : -size;
}

float sine(float degrees) { return look_up(degrees, 0); }

float cosine(float degrees) { return look_up(degrees, quarter_turn); }

Facing game_facing(double yaw) {
  // It is never wrapped, and so loses precision as the game's does.
  const auto game_yaw = static_cast<float>(180 - yaw);
  return {yaw, sine(game_yaw), cosine(game_yaw)};
}

}  // namespace voxstep::detail::minecraft
