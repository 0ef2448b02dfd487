#include "voxstep/engine/kinds.hpp"

#include <array>

#include "voxstep/engine/controller.hpp"

namespace voxstep {
namespace {

// clang-format off
constexpr auto all_kinds = std::to_array<EngineKind>({
  {"controller", "CMD", "Let your own movement code, started by this command, move the player", make_controller},
});
// clang-format on

}  // namespace

std::span<const EngineKind> engine_kinds() { return all_kinds; }

}  // namespace voxstep
