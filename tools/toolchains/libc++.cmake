# Clang with libc++, as on macOS. 16 is the first libc++ that has the algorithms on ranges.
set(CMAKE_CXX_COMPILER clang++-16)
add_compile_options(-stdlib=libc++)
add_link_options(-stdlib=libc++)
include(${CMAKE_CURRENT_LIST_DIR}/debian-headers.cmake)
