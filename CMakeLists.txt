cmake_minimum_required(VERSION 3.22)
project(voxstep VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Deterministic simulator and test harness for voxel player physics")

include(CMakeDependentOption)
option(VOXSTEP_BUILD_PROGRAM "Build the voxstep program, and not just voxstep::core" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(VOXSTEP_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} VOXSTEP_BUILD_PROGRAM OFF)
option(VOXSTEP_FUZZER "Build `voxstep fuzz`, `voxstep conform` and voxstep::harness, which need rapidcheck" ON)
option(VOXSTEP_GZIP "Read Minecraft's map files, which needs zlib" ON)
set(VOXSTEP_RENDERER AUTO CACHE STRING "Build the renderer: ON, OFF, or AUTO for when its libraries are found")
option(VOXSTEP_BENCHMARKS "Build the benchmarks; see tools/bench.sh" OFF)
option(VOXSTEP_LIBFUZZER "Build the libFuzzer target; see tools/fuzz-parsers.sh" OFF)
option(VOXSTEP_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which takes a third of the time" ON)
  find_program(CCACHE_PROGRAM ccache)
  if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # The base folder lets clones in different places share what they compile.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(tools/dependencies.cmake)
include(tools/sources.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  # GCC 12 sees an impossible overlap inside its own library's "text" + std::string.
  add_compile_options(-Wno-restrict)
endif()
if(VOXSTEP_WERROR)
  add_compile_options(-Werror)
endif()

add_subdirectory(src)
add_subdirectory(tools)

if(PROJECT_IS_TOP_LEVEL)
  include(tools/packaging/install.cmake)
endif()

if(VOXSTEP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
