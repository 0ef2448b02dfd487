#!/usr/bin/env bash
# Puts the last commit into a game that has its own GLM, under each of GLM's common switches: once
# built and installed from a clone with Windows' line ends, and once by FetchContent from a git URL.
# The arguments go to the game's CMake, as in -DGLM_SOURCE=FOLDER for another version of GLM.
# Usage: tools/embedding.sh [CMAKE_OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -r work=$PWD/build/embedding
declare -r usual='INTRINSICS;DEFAULT_ALIGNED_GENTYPES;DEPTH_ZERO_TO_ONE;LEFT_HANDED'
declare -ra options=(-S tests/package/game --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON "$@")
declare -ra installed=(-Dvoxstep_ROOT="$work/prefix")

rm -rf "$work"
git clone --quiet --config core.autocrlf=true . "$work/clone"
VOXSTEP_BUILD_DIR=build "$work/clone/tools/build.sh" >"$work/log"
cmake --install "$work/clone/build" --prefix "$work/prefix" >>"$work/log"

# Usage: build_game FOLDER TARGET SWITCHES [CMAKE_OPTION...]
build_game() {
  cmake -B "$work/$1" "${options[@]}" -DSWITCHES="$3" "${@:4}" >"$work/log" &&
    cmake --build "$work/$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" >"$work/log" 2>&1
}

# Takes the same arguments.
check_game() {
  build_game "$@" || {
    cat "$work/log"
    exit 1
  }
  [[ -f $work/expected ]] || "$work/$1/results" >"$work/expected"
  "$work/$1/results" | diff "$work/expected" -
  [[ $2 != all ]] || (cd "$work/$1/example" && ./player_test >"$work/log")
  echo "$1, $3: the same results"
}

for switches in RADIANS INTRINSICS DEPTH_ZERO_TO_ONE LEFT_HANDED 'INTRINSICS;ALIGNED_GENTYPES' 'INTRINSICS;SWIZZLE' \
  XYZW_ONLY EXPLICIT_CTOR INLINE; do
  check_game installed results "$switches" "${installed[@]}"
done
check_game installed all "$usual" "${installed[@]}"

for switch in CTOR_INIT SIZE_T_LENGTH; do
  if build_game installed results "$switch" "${installed[@]}"; then
    check_game installed results "$switch" "${installed[@]}"
  else
    grep -q voxstep_needs_the_same_glm_force "$work/log"
    echo "installed, $switch: refused by name"
  fi
done

declare -ra fetched=(-DVOXSTEP_URL="file://$PWD" -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON)
check_game fetched all "$usual" "${fetched[@]}" -DCMAKE_CXX_FLAGS=-march=native
check_game fetched results 'CTOR_INIT;SIZE_T_LENGTH' "${fetched[@]}"
