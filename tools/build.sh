#!/usr/bin/env bash
# Builds into build/ or $VOXSTEP_BUILD_DIR, first installing what is missing on Debian and Ubuntu.
# Usage: tools/build.sh [TARGET [CMAKE_OPTION...]]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -r target=${1:-voxstep}
declare -r build=${VOXSTEP_BUILD_DIR:-build}
declare -ra packages=(g++ make cmake libcli11-dev nlohmann-json3-dev libglm-dev libfmt-dev
  libxxhash-dev libgtest-dev librapidcheck-dev zlib1g-dev)
declare -ra renderer_packages=(libepoxy-dev libegl-dev libpng-dev libstb-dev
  libegl1 libopengl0 libegl-mesa0 libgl1-mesa-dri)

if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
  tools/install-packages.sh "${packages[@]}"
  [[ $* == *-DVOXSTEP_RENDERER=OFF* ]] || tools/install-packages.sh "${renderer_packages[@]}"
elif ! command -v cmake >/dev/null || ! command -v "${CXX:-c++}" >/dev/null; then
  # With these two, CMake itself names any library that is missing.
  echo "voxstep needs CMake and a C++20 compiler, and one of them is missing." >&2
  echo "Install your system's equivalents of: ${packages[*]}" >&2
  exit 3
fi

cmake -B "$build" "${@:2}"
cmake --build "$build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
