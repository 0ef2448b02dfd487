include(GoogleTest)

add_library(voxstep_test_support STATIC support/files.cpp support/rig.cpp)
target_include_directories(voxstep_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(voxstep_test_support PUBLIC VOXSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(voxstep_test_support
  PUBLIC voxstep_harness GTest::gtest_main fmt::fmt nlohmann_json::nlohmann_json)

function(voxstep_add_tests name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE voxstep_test_support)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

voxstep_add_tests(core_tests
  core/camera_test.cpp
  core/collider_test.cpp
  core/hard_cases_test.cpp
  core/interaction_test.cpp
  core/math_test.cpp
  core/player_test.cpp
  core/ray_test.cpp
  core/script_test.cpp
  core/world_test.cpp)

voxstep_add_tests(property_tests
  properties/brute_force.cpp
  properties/collision_properties.cpp
  properties/generators.cpp
  properties/world_properties.cpp)
target_link_libraries(property_tests PRIVATE rapidcheck rapidcheck_gtest)

voxstep_add_tests(harness_tests
  harness/bad_input_test.cpp
  harness/docs_test.cpp
  harness/expectations_test.cpp
  harness/loading_test.cpp
  harness/reference_test.cpp
  harness/scenarios_test.cpp)

voxstep_add_tests(allocation_tests harness/allocation_test.cpp)

voxstep_add_tests(cli_tests cli/cli_test.cpp)
target_compile_definitions(cli_tests PRIVATE VOXSTEP_PROGRAM_DIR="$<TARGET_FILE_DIR:voxstep>")
add_dependencies(cli_tests voxstep)
