# A game that keeps its own copy of GLM, with its own switches, and builds docs/example beside it.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

find_path(GLM_SOURCE glm/glm.hpp REQUIRED)
file(COPY ${GLM_SOURCE}/glm DESTINATION third_party)
add_library(glm INTERFACE)
add_library(glm::glm ALIAS glm)
target_include_directories(glm SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/third_party)
list(TRANSFORM SWITCHES PREPEND GLM_FORCE_)
target_compile_definitions(glm INTERFACE ${SWITCHES})

if(VOXSTEP_URL)
  include(FetchContent)
  FetchContent_Declare(voxstep GIT_REPOSITORY ${VOXSTEP_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(voxstep)
else()
  find_package(voxstep 0.1 REQUIRED)
endif()

add_executable(results results.cpp)
target_link_libraries(results PRIVATE voxstep::core)
add_subdirectory(../../../docs/example example)
