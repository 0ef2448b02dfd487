cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

# From a git URL if one is given, and otherwise from the installed package.
if(VOXSTEP_URL)
  include(FetchContent)
  FetchContent_Declare(voxstep GIT_REPOSITORY ${VOXSTEP_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(voxstep)
else()
  find_package(voxstep 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE voxstep::core)

# A test of the game's own player. voxstep::harness is there if its libraries were found.
find_package(GTest)
if(GTest_FOUND AND TARGET voxstep::harness)
  add_executable(player_test player_test.cpp)
  target_link_libraries(player_test PRIVATE voxstep::harness GTest::gtest_main)
  configure_file(ledge.json ledge.json COPYONLY)
  enable_testing()
  add_test(NAME player_test COMMAND player_test)
endif()
