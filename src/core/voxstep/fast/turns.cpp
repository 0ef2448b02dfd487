#include <array>
#include <cstddef>

#include "voxstep/fast/short_cuts.hpp"
#include "voxstep/math/sine.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep::fast {

void precompute_facings(std::span<Input> inputs) {
  // In two passes, since a processor can overlap more of two short chains than of one long one.
  std::array<detail::Reduced, ScriptCursor::batch_size> angles;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    angles[index] = detail::reduce(inputs[index].yaw);
  }
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const auto [sin, cos] = restore(angles[index], detail::within_45(angles[index].rest));
    inputs[index].foreseen = {inputs[index].yaw, sin, cos};
  }
}

}  // namespace voxstep::fast
