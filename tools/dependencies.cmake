# Finds every library, then names all that are missing in one message.

set(voxstep_missing "")

macro(voxstep_find package debian_name)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    string(APPEND voxstep_missing "\n  ${package} (Debian: ${debian_name})")
  endif()
endmacro()

voxstep_find(CLI11 libcli11-dev)
voxstep_find(nlohmann_json nlohmann-json3-dev)
voxstep_find(glm libglm-dev)
voxstep_find(fmt libfmt-dev)
voxstep_find(Iconv libc6-dev)
voxstep_find(Threads libc6-dev)
if(VOXSTEP_BUILD_TESTS)
  voxstep_find(GTest libgtest-dev)
endif()
if(VOXSTEP_BUILD_TESTS OR VOXSTEP_FUZZER)
  voxstep_find(rapidcheck librapidcheck-dev)
endif()

set(VOXSTEP_FMT_TARGET fmt::fmt CACHE STRING "fmt::fmt, or fmt::fmt-header-only")
mark_as_advanced(VOXSTEP_FMT_TARGET)

# Only its header is used.
find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
  string(APPEND voxstep_missing "\n  xxHash (Debian: libxxhash-dev)")
endif()

set(voxstep_has_renderer OFF)
if(VOXSTEP_RENDERER)
  find_package(PNG QUIET)
  find_library(EPOXY_LIBRARY epoxy)
  find_path(EPOXY_INCLUDE_DIR epoxy/egl.h)
  find_path(EGL_INCLUDE_DIR EGL/eglplatform.h)
  find_path(STB_INCLUDE_DIR stb_easy_font.h PATH_SUFFIXES stb)
  set(needs "libepoxy, EGL's headers, libpng and stb (Debian: libepoxy-dev libegl-dev libpng-dev libstb-dev)")
  if(PNG_FOUND AND EPOXY_LIBRARY AND EPOXY_INCLUDE_DIR AND EGL_INCLUDE_DIR AND STB_INCLUDE_DIR)
    set(voxstep_has_renderer ON)
  elseif(VOXSTEP_RENDERER STREQUAL "AUTO")
    message(STATUS "Leaving out the renderer, which needs ${needs}")
  else()
    string(APPEND voxstep_missing "\n  ${needs}")
  endif()
endif()

if(voxstep_missing)
  message(FATAL_ERROR "voxstep needs these libraries, which were not found:${voxstep_missing}\n"
                      "On Debian or Ubuntu, tools/build.sh installs them.")
endif()
