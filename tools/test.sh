#!/usr/bin/env bash
# Builds everything and runs the tests.
# Usage: tools/test.sh [CMAKE_OPTION...]
# It leaves out the tests whose names match the regular expression in VOXSTEP_SKIP_TESTS.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Without one of these, the tests that need it are skipped.
if command -v apt-get >/dev/null; then
  tools/install-packages.sh libvalijson-dev libxml2-utils parallel
  command -v python3 >/dev/null || tools/install-packages.sh python3
  command -v node >/dev/null || tools/install-packages.sh nodejs
fi
tools/build.sh all -DVOXSTEP_BUILD_TESTS=ON "$@"

# Tests start Python hundreds of times, and a version manager's shim is far slower than Python itself.
if command -v python3 >/dev/null; then
  PATH=$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH
fi
ctest --test-dir "${VOXSTEP_BUILD_DIR:-build}" --output-on-failure \
  --exclude-regex "${VOXSTEP_SKIP_TESTS:-^$}" --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)"
