# For a build that cannot link Debian's compiled C++ libraries. Their headers serve any system.
set(VOXSTEP_FMT_TARGET fmt::fmt-header-only CACHE STRING "")
set(VOXSTEP_RENDERER OFF CACHE STRING "")
set(CMAKE_DISABLE_FIND_PACKAGE_GTest ON)
set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest CACHE PATH "")
# No Debian package installs rapidcheck's source. Turn the properties on to have it fetched.
set(CMAKE_DISABLE_FIND_PACKAGE_rapidcheck ON)
set(VOXSTEP_PROPERTY_TESTS OFF CACHE BOOL "")
file(GLOB voxstep_host_packages /usr/lib/*-linux-gnu/cmake)
list(APPEND CMAKE_PREFIX_PATH ${voxstep_host_packages})
