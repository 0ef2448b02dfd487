include(GoogleTest)

# The time goes on compiling the tests and on the code that they call, not on their own bodies.
add_compile_options(${voxstep_unoptimised})

add_library(voxstep_test_support STATIC)
voxstep_add_folders(voxstep_test_support support)
target_include_directories(voxstep_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(voxstep_test_support PUBLIC
  VOXSTEP_HAS_GZIP=$<BOOL:${VOXSTEP_GZIP}> VOXSTEP_HAS_RENDERER=$<BOOL:${voxstep_has_renderer}>
  VOXSTEP_HAS_FUZZER=$<BOOL:${VOXSTEP_FUZZER}>
  VOXSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}" VOXSTEP_PROGRAM_DIR="$<TARGET_FILE_DIR:voxstep>")
target_link_libraries(voxstep_test_support PUBLIC voxstep_formats GTest::gtest_main)

# Makes the program NAME_tests from folders of tests of one part.
function(voxstep_add_tests name part)
  add_executable(${name}_tests)
  voxstep_add_folders(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE voxstep_test_support voxstep_${part})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

voxstep_add_tests(core core core)
if(VOXSTEP_PROPERTY_TESTS)
  voxstep_add_tests(properties core core/properties)
  target_link_libraries(properties_tests PRIVATE rapidcheck rapidcheck_gtest)
  # Brute force is the one kind of test that spends its time in its own code.
  target_compile_options(properties_tests PRIVATE ${voxstep_quick_optimised})
endif()
voxstep_add_tests(formats formats formats)
voxstep_add_tests(harness harness harness)
voxstep_add_tests(allocation harness harness/allocation)
voxstep_add_tests(search search search)
voxstep_add_tests(visual visual visual)
voxstep_add_tests(cli harness cli)
voxstep_add_tests(system formats system)
add_executable(puppet system/puppet/puppet.cpp)
target_link_libraries(puppet PRIVATE voxstep_formats)
target_compile_definitions(system_tests PRIVATE
  VOXSTEP_PROGRAM="$<TARGET_FILE:voxstep>" VOXSTEP_PUPPET="$<TARGET_FILE:puppet>")
add_dependencies(system_tests puppet)
foreach(name harness search visual cli system)
  add_dependencies(${name}_tests voxstep)
endforeach()

if(VOXSTEP_FUZZER)
  voxstep_add_folders(harness_tests harness/fuzz)
  voxstep_add_tests(conform linked harness/conform)
  add_dependencies(conform_tests voxstep)
  # Each report card plays it for a few hundred thousand ticks.
  add_library(voxstep_test_game STATIC)
  voxstep_add_folders(voxstep_test_game game)
  target_include_directories(voxstep_test_game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(voxstep_test_game PRIVATE ${voxstep_optimised})
  target_link_libraries(voxstep_test_game PUBLIC voxstep::harness PRIVATE glm::glm)
  target_link_libraries(conform_tests PRIVATE voxstep_test_game)
endif()
if(voxstep_has_renderer)
  voxstep_add_folders(visual_tests visual/render)
endif()

find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp)
if(VALIJSON_INCLUDE_DIR)
  # A compiler with a root of its own, as conda's has, cannot see the system's headers.
  include(CheckIncludeFileCXX)
  set(CMAKE_REQUIRED_INCLUDES ${VALIJSON_INCLUDE_DIR})
  check_include_file_cxx(valijson/exceptions.hpp VALIJSON_IS_USABLE)
endif()
if(VALIJSON_IS_USABLE)
  target_include_directories(formats_tests SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
  voxstep_add_folders(formats_tests formats/schema)
else()
  message(STATUS "Leaving out the schema's tests: valijson (Debian: libvalijson-dev) was not found")
endif()

if(WIN32)
  return()
endif()
if(TARGET fetched_gtest)
  set(without_gtest -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON)
endif()
add_test(NAME Package.WorksOutsideTheCheckout COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check.sh ${PROJECT_BINARY_DIR}
  -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}"
  ${without_gtest})
