# Cross-compiles for aarch64 with Debian's g++-aarch64-linux-gnu.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# zlib is more than headers.
set(VOXSTEP_GZIP OFF CACHE BOOL "")
include(${CMAKE_CURRENT_LIST_DIR}/debian-headers.cmake)
