#include "voxstep/sim/run_hash.hpp"

#include "voxstep/base/digest.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/base/xxh3.hpp"

namespace voxstep {
namespace {

/// The small parts of the state, a byte each. The pose shares the last.
std::uint64_t pack_flags(const Player& player) {
  const auto byte = [](auto value, unsigned place) {
    return std::uint64_t{static_cast<std::uint8_t>(value)} << (8 * place);
  };
  return byte(player.on_ground, 0) | byte(player.in_water, 1) | byte(player.sprinting, 2) |
         byte(player.climbing_out, 3) | byte(player.mode, 4) | byte(player.previous_mode, 5) |
         byte(player.digging.stage, 6) | byte(player.climbing, 7) | byte(player.pose, 7) << 1U;
}

std::int32_t low_bits(Ticks count) { return static_cast<std::int32_t>(count); }

}  // namespace

void RunHash::add(const Player& player) {
  const std::array words{word_of(player.position.x),
                         word_of(player.position.y),
                         word_of(player.position.z),
                         word_of(player.velocity.x),
                         word_of(player.velocity.y),
                         word_of(player.velocity.z),
                         word_of(player.yaw),
                         word_of(player.pitch),
                         word_of(player.speed),
                         word_of(player.health),
                         word_of(player.fall_peak),
                         word_of(player.step_offset),
                         word_of(low_bits(player.coyote_substeps), low_bits(player.place_wait)),
                         static_cast<std::uint64_t>(player.digging.ticks),
                         pack_flags(player)};
  value_ = inline_digest(words, value_);
}

void RunHash::add(const Fill& fill, const BlockTypes& types) {
  const auto& [min, max] = fill.cells;
  const std::array words{word_of(min.x, max.x), word_of(min.y, max.y), word_of(min.z, max.z)};
  value_ = digest(lower_case(types[fill.block].name), digest(words, value_));
}

}  // namespace voxstep
