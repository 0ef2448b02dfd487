# Every flag that the build gives a compiler, in that compiler's spelling.

# voxstep_exact_math goes to all that link voxstep::core too, because its headers hold arithmetic. A
# fused multiply-add rounds once where other machines round twice.
if(MSVC)
  # From Visual Studio 2022, /fp:precise fuses nothing unless /fp:contract is given too.
  if(MSVC_VERSION LESS 1930)
    message(FATAL_ERROR "voxstep needs Visual Studio 2022 or later: earlier ones may fuse a multiply and an add.")
  endif()
  set(voxstep_exact_math /fp:precise)
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    list(APPEND voxstep_exact_math /clang:-ffp-contract=off)
  else()
    # The traditional one mangles a raw string inside a macro.
    add_compile_options(/Zc:preprocessor)
  endif()
  set(voxstep_part_flags ${voxstep_exact_math})
  set(voxstep_unoptimised /Od)
  set(voxstep_quick_optimised "")
  set(voxstep_optimised "")
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus /W3 $<$<BOOL:${VOXSTEP_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  # GCC's vectoriser fuses even with contraction off.
  set(voxstep_exact_math -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
  # The first undoes a game's -ffast-math, and would undo the others if it came after them.
  set(voxstep_part_flags -fno-fast-math -fno-math-errno ${voxstep_exact_math})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    list(APPEND voxstep_part_flags -fno-semantic-interposition)
  endif()
  set(voxstep_unoptimised -O0)
  set(voxstep_quick_optimised -O1)
  set(voxstep_optimised -O2)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${VOXSTEP_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    # GCC 12 sees an impossible overlap inside its own library's "text" + std::string.
    add_compile_options(-Wno-restrict)
  endif()
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX)
endif()
if(MINGW)
  # A unit holds more templates than a plain object file has sections for.
  add_compile_options(-Wa,-mbig-obj)
endif()

# A game may give these to all of its project. voxstep's own sources are built without them, as the
# installed library is; math/glm_switches.hpp makes the headers agree with that.
foreach(switch INTRINSICS SSE SSE2 SSE3 SSSE3 SSE41 SSE42 AVX AVX2 NEON ALIGNED ALIGNED_GENTYPES
               DEFAULT_ALIGNED_GENTYPES EXPLICIT_CTOR)
  list(APPEND voxstep_part_flags -UGLM_FORCE_${switch})
endforeach()
