# Clang with libc++, as on macOS. 16 is the first libc++ that has the algorithms on ranges.
set(CMAKE_CXX_COMPILER clang++-16)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
include(${CMAKE_CURRENT_LIST_DIR}/debian-headers.cmake)
