#include "voxstep/run/left_out.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"

namespace voxstep {
namespace {

/// What happens in its place, in the order of Mechanic.
// clang-format off
constexpr auto stand_ins = std::to_array<std::string_view>({
    "flowing water is still, and fills its cell",
    "it acts as water, and does no harm",
    "the block is dry",
    "it is still water",
    "it is a solid frame",
    "it neither bounces nor softens a fall",
    "the side of honey does not slow a fall",
    "it is air",
    "a fall this fast is not caught",
    "the block neither hurts nor slows",
    "it leads nowhere",
    "the block keeps one shape in one place",
    "the block's material says how it slips",
    "breath never runs out",
    "the key does nothing",
    "any push is a whole key press",
});
// clang-format on
static_assert(stand_ins.size() == enum_names(Mechanic{}).size());

}  // namespace

std::vector<std::string> left_out_notes(const Mechanics& mechanics, std::string_view toucher) {
  std::vector<std::string> notes;
  for (const Mechanic mechanic : mechanics.members()) {
    notes.push_back(fmt::format("{}, which {} touches and the minecraft preset leaves out: {}",
                                name_of(mechanic), toucher,
                                stand_ins[static_cast<std::size_t>(mechanic)]));
  }
  return notes;
}

}  // namespace voxstep
