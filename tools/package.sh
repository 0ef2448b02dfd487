#!/usr/bin/env bash
# Builds a .deb and a .tar.gz, into build/packages.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -r build=${VOXSTEP_BUILD_DIR:-build}

tools/install-packages.sh dpkg-dev file
tools/build.sh
cpack --config "$build/CPackConfig.cmake" -B "$build/packages"
