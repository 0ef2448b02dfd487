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
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep {

constexpr int controller_protocol = 1;

/// What a controller may say that it understands, beyond full cubes.
enum class Feature : std::uint8_t { boxes, liquids, climbables };

constexpr auto enum_names(Feature /*tag*/) {
  return std::to_array<std::string_view>({"boxes", "liquids", "climbables"});
}

using Features = EnumSet<Feature>;

/// A run to ask a controller for.
struct Request {
  World world;
  Rules rules;
  Spawn spawn;
  std::vector<Input> inputs;
  CellRange floor{};  ///< The part of the endless floor that is sent.
};

struct Answer {
  std::vector<Vec3> positions;   ///< A coordinate that is null, NaN or infinite is NaN.
  std::vector<Ticks> teleports;  ///< In rising order.
};

/// what() is worded to follow the controller's name in a message.
class BadAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// request.cpp
/// As much of the floor as voxstep's own player could run to, within reason. Throws InputError.
CellRange usual_floor(const Request& run);

/// More of the floor, if the answer comes down to its level at its edge or beyond.
std::optional<CellRange> wider_floor(const Request& run, const Answer& answer);

/// Throws InputError if the script is too long to send.
std::vector<Input> inputs_of(const Script& script, const Spawn& spawn);

/// The request's line of JSON. Throws InputError if the protocol cannot say all that it holds.
std::string request_line(const Request& run, const EngineProfile& profile);

// answer.cpp
/// Whether a line is meant as an answer, right or wrong, and is not a banner or a remark.
bool is_meant_as_answer(std::string_view line);

/// Throws BadAnswer.
Answer parse_answer(std::string line, Ticks ticks);

}  // namespace voxstep
