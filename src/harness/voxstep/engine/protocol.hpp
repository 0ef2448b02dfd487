#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep {

constexpr int controller_protocol = 1;

/// What a controller may say that it understands, beyond full cubes.
enum class Feature : std::uint8_t { boxes, liquids };

constexpr auto enum_names(Feature /*tag*/) {
  return std::to_array<std::string_view>({"boxes", "liquids"});
}

using Features = EnumSet<Feature>;

/// A run to ask a controller for.
struct Request {
  World world;
  Rules rules;
  Spawn spawn;
  std::vector<Input> inputs;
};

/// Throws InputError if the script is too long to send.
std::vector<Input> inputs_of(const Script& script, const Spawn& spawn);

/// The request's line of JSON. Throws InputError if the protocol cannot say all that it holds.
std::string request_line(const Request& run, const Features& features);

/// The positions in an answer. One that is null, NaN or infinite comes out as NaN.
/// Throws ChildProcess::Fault.
std::vector<Vec3> parse_answer(std::string line, Ticks ticks);

}  // namespace voxstep
