#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/engine/profile.hpp"
#include "voxstep/harness/controller.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep {

constexpr int controller_protocol = 1;

/// A run to ask a controller for.
struct ControlledRun {
  World world;
  Rules rules;
  Spawn spawn;
  std::vector<Input> inputs;
  CellRange floor{};  ///< The part of the endless floor that is sent.
};

/// All that a controller is told at once, whether as JSON or in process.
struct Request {
  harness::Scene scene{};
  std::vector<harness::Keys> inputs{};
  std::vector<harness::Ray> rays{};
  harness::View view{};
  std::vector<harness::Box> boxes{};  ///< To cull in that view.
};

/// It has an entry for each input, ray and box of its request.
struct Answer {
  std::vector<harness::State> ticks{};  ///< A number that is null, NaN or infinite is NaN.
  std::vector<std::optional<harness::Hit>> hits{};
  std::vector<bool> kept{};
};

/// what() is worded to follow the controller's name in a message.
class BadAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class Number>
std::array<Number, 3> array_of(const glm::vec<3, Number>& vector) {
  return {vector.x, vector.y, vector.z};
}

template <class Number>
glm::vec<3, Number> vector_of(const std::array<Number, 3>& array) {
  return {array[0], array[1], array[2]};
}

// floor.cpp
/// The cells of the endless floor that are sent, within `reach` of a point. Throws InputError.
CellRange floor_around(const World& world, const Vec3& point, int reach);

/// As much of the floor as voxstep's own player could run to, within reason. Throws InputError.
CellRange usual_floor(const ControlledRun& run);

/// More of the floor, if the answer comes down to its level at its edge or beyond.
std::optional<CellRange> wider_floor(const ControlledRun& run, const Answer& answer);

// request.cpp
/// Throws InputError if the script is too long to send.
std::vector<Input> inputs_of(const Script& script, const Spawn& spawn);

/// With the blocks in `cells`. Throws InputError if the protocol cannot say all that the run holds.
Request request_for(const ControlledRun& run, const EngineProfile& profile,
                    const CellRange& cells = all_cells);

// request_line.cpp
std::string request_line(const Request& request, const Abilities& abilities);

// answer.cpp
/// Whether a line is meant as an answer, right or wrong, and is not a banner or a remark.
bool is_meant_as_answer(std::string_view line);

/// What an answer must hold.
struct AnswerShape {
  std::size_t ticks = 0;
  std::size_t rays = 0;
  std::size_t boxes = 0;
  Abilities abilities{};

  friend bool operator==(const AnswerShape&, const AnswerShape&) = default;
};

/// Throws BadAnswer.
Answer parse_answer(const std::string& line, const AnswerShape& shape);

}  // namespace voxstep
