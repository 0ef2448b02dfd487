#!/usr/bin/env bash
# Builds everything and runs the tests.
# Usage: tools/test.sh [CMAKE_OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools/build.sh all -DVOXSTEP_BUILD_TESTS=ON "$@"
ctest --test-dir "${VOXSTEP_BUILD_DIR:-build}" --output-on-failure \
  --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)"
