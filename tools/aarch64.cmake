# Cross-compiles for aarch64 with Debian's g++-aarch64-linux-gnu. The libraries' headers serve every
# architecture, so it needs no aarch64 build of them.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(VOXSTEP_FMT_TARGET fmt::fmt-header-only CACHE STRING "")
# These need libraries that are more than headers.
set(VOXSTEP_FUZZER OFF CACHE BOOL "")
set(VOXSTEP_GZIP OFF CACHE BOOL "")
set(VOXSTEP_RENDERER OFF CACHE STRING "")
file(GLOB voxstep_host_packages /usr/lib/*-linux-gnu/cmake)
set(CMAKE_PREFIX_PATH ${voxstep_host_packages})
