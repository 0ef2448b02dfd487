#include "voxstep/math/glm_switches.hpp"

namespace voxstep::detail {

template <bool IsPassedAsBytes, class Length>
bool voxstep_needs_the_same_glm_force_ctor_init_and_size_t_length_as_the_game() {
  return true;
}

template bool voxstep_needs_the_same_glm_force_ctor_init_and_size_t_length_as_the_game<
    vectors_are_passed_as_bytes, glm::length_t>();

}  // namespace voxstep::detail
