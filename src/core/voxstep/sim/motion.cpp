#include "voxstep/sim/motion.hpp"

#include <array>
#include <cstddef>

namespace voxstep::detail {

const MotionModel& model_of(Motion motion) {
#define VOXSTEP_MODEL(name) name##_motion(),
  static const std::array models{VOXSTEP_MOTIONS(VOXSTEP_MODEL)};
#undef VOXSTEP_MODEL
  return models[static_cast<std::size_t>(motion)];
}

}  // namespace voxstep::detail
