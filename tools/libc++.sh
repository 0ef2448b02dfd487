#!/usr/bin/env bash
# Builds with Clang and libc++, the nearest thing to macOS that Linux has, into build/libc++, and
# runs the tests there.
# Usage: tools/libc++.sh [--build-only]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools/install-packages.sh clang-16 libc++-16-dev libc++abi-16-dev googletest
export VOXSTEP_BUILD_DIR=build/libc++
declare -ra options=(--toolchain "$PWD/tools/toolchains/libc++.cmake" -DVOXSTEP_WERROR=ON)

if [[ ${1:-} == --build-only ]]; then
  tools/build.sh voxstep "${options[@]}"
else
  tools/test.sh "${options[@]}"
fi
