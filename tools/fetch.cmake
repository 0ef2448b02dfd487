# The tests' two libraries are compiled C++, so a copy that was built for another compiler or another
# standard library will not link. One that is not installed is fetched, and built here.

include(FetchContent)

# Sets NAME_SOURCE_DIR, and leaves the library's own build alone.
macro(voxstep_fetch name url revision otherwise)
  string(TOUPPER ${name} upper_name)
  if(NOT FETCHCONTENT_SOURCE_DIR_${upper_name})
    message(STATUS "${name} is not installed, so it is fetched. With no network, install it or give ${otherwise}")
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY ${url} GIT_TAG ${revision} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

find_package(GTest QUIET)
if(NOT TARGET GTest::gtest_main)
  voxstep_fetch(googletest https://github.com/google/googletest.git release-1.12.1 -DVOXSTEP_BUILD_TESTS=OFF)
  set(source ${googletest_SOURCE_DIR}/googletest)
  add_library(fetched_gtest STATIC ${source}/src/gtest-all.cc ${source}/src/gtest_main.cc)
  target_include_directories(fetched_gtest SYSTEM PUBLIC ${source}/include PRIVATE ${source})
  target_link_libraries(fetched_gtest PUBLIC Threads::Threads)
  set_target_properties(fetched_gtest PROPERTIES UNITY_BUILD OFF)
  add_library(GTest::gtest_main ALIAS fetched_gtest)
endif()

if(VOXSTEP_PROPERTY_TESTS)
  find_package(rapidcheck QUIET)
endif()
if(VOXSTEP_PROPERTY_TESTS AND NOT TARGET rapidcheck)
  voxstep_fetch(rapidcheck https://github.com/emil-e/rapidcheck.git ff6af6fc683159deb51c543b065eba14dfcf329b
                -DVOXSTEP_PROPERTY_TESTS=OFF)
  file(GLOB_RECURSE sources ${rapidcheck_SOURCE_DIR}/src/*.cpp)
  add_library(rapidcheck STATIC ${sources})
  target_include_directories(rapidcheck SYSTEM PUBLIC
    ${rapidcheck_SOURCE_DIR}/include ${rapidcheck_SOURCE_DIR}/extras/gtest/include)
  set_target_properties(rapidcheck PROPERTIES UNITY_BUILD OFF)
  add_library(rapidcheck_gtest INTERFACE)
endif()
