#pragma once

#include <type_traits>

#include <glm/vec3.hpp>

// A game includes these headers under its own GLM_FORCE_ switches, and links a library that was
// built without them. What is here makes the two agree.

/// For a constant that holds a vector. Under GLM_FORCE_INTRINSICS no vector is constexpr.
#if GLM_HAS_CONSTEXPR
#define VOXSTEP_GLM_CONSTANT constexpr
#else
#define VOXSTEP_GLM_CONSTANT const
#endif

/// GLM's usual types, which keep their layout under GLM_FORCE_DEFAULT_ALIGNED_GENTYPES. Installed
/// headers use no others.
namespace voxstep::packed {

template <glm::length_t Length, class Number>
using vec = glm::vec<Length, Number, glm::packed_highp>;

using bvec3 = vec<3, bool>;
using dvec2 = vec<2, double>;
using ivec2 = vec<2, int>;
using uvec3 = vec<3, unsigned>;
using dmat4 = glm::mat<4, 4, double, glm::packed_highp>;

}  // namespace voxstep::packed

namespace voxstep::detail {

/// GLM_FORCE_CTOR_INIT changes how a vector is passed, and GLM_FORCE_SIZE_T_LENGTH its name. The
/// library defines this for its own settings only, so others get a linker's error that says why.
template <bool IsPassedAsBytes, class Length>
bool voxstep_needs_the_same_glm_force_ctor_init_and_size_t_length_as_the_game();

constexpr bool vectors_are_passed_as_bytes = std::is_trivially_copyable_v<packed::vec<3, int>>;
inline const bool glm_is_checked =
    voxstep_needs_the_same_glm_force_ctor_init_and_size_t_length_as_the_game<
        vectors_are_passed_as_bytes, glm::length_t>();

}  // namespace voxstep::detail
