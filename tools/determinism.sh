#!/usr/bin/env bash
# Builds voxstep in unlike ways, runs every scenario under each, and compares all that they write,
# byte for byte. Each argument is the name of a build, or the path of a program already built.
# Usage: tools/determinism.sh [BUILD...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -ra all_builds=(gcc-O0 gcc-native clang-O0 clang-native aarch64-O0 aarch64-O3 libc++ windows)
declare -r root=$PWD
declare -r work=$root/build/determinism
declare -a program=()
# shellcheck source=tools/wine.bash
source tools/wine.bash

need() {
  if command -v apt-get >/dev/null; then
    tools/install-packages.sh "$@"
  fi
}

# Sets `program` to the command that runs the named build, having built it.
prepare() {
  local -r name=$1
  local -a options=()
  local flags
  if [[ -f $name ]]; then
    program=("$(realpath "$name")")
    return
  fi
  program=("$work/$name/voxstep")
  case $name in
    libc++)
      tools/libc++.sh --build-only >"$work/$name.log"
      program=("$root/build/libc++/voxstep")
      return
      ;;
    windows)
      start_wine
      tools/windows.sh --build-only >"$work/$name.log"
      program=(wine "$root/build/windows/voxstep.exe")
      return
      ;;
    *-O0) flags=-O0 ;;
    *-O3) flags=-O3 ;;
    *) flags='-O3 -march=native' ;;
  esac
  case $name in
    gcc-O0 | gcc-native) options=(-DCMAKE_CXX_COMPILER=g++) ;;
    clang-O0 | clang-native)
      need clang
      options=(-DCMAKE_CXX_COMPILER=clang++)
      ;;
    aarch64-O0 | aarch64-O3)
      need g++-aarch64-linux-gnu qemu-user
      options=(--toolchain "$root/tools/toolchains/aarch64.cmake")
      program=(qemu-aarch64 -L /usr/aarch64-linux-gnu "${program[@]}")
      ;;
    *)
      echo "\"$name\" is neither a program nor one of: ${all_builds[*]}" >&2
      exit 2
      ;;
  esac
  VOXSTEP_BUILD_DIR=$work/$name tools/build.sh voxstep "${options[@]}" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$flags" -DVOXSTEP_BUILD_TESTS=OFF >"$work/$name.log"
}

# Writes all that `program` makes of the scenarios into a folder, on a number of threads.
record() (
  local -r folder=$1
  local -ri jobs=$2
  local scenario
  mkdir -p "$folder"
  cp -r scenarios tests/reference/{walker,inertial} "$folder"
  cd "$folder"
  while IFS= read -r -d '' scenario; do
    "${program[@]}" run "$scenario" --record mode,target,chunks,minecraft --out "${scenario%.json}.run" >/dev/null
    "${program[@]}" cull "$scenario" --alpha 0.3 --json >"${scenario%.json}.cull"
  done < <(find . -name '*.json' ! -name '*.world.json' ! -path '*.run/*' -print0 | sort -z)
  "${program[@]}" sweep scenarios/tour.json --vary physics.gravity=18:22:0.5 --jobs "$jobs" --out sweep.csv >sweep.txt
  "${program[@]}" solve scenarios/maps/tower.json --goal 4,6,3 --jobs "$jobs" --out solved.json >solve.txt
  "${program[@]}" reach scenarios/maps/tower.json --budget 1e6 --jobs "$jobs" --out reach.svg --json >reach.txt
  "${program[@]}" plot scenarios/tour.json --versus preset=inertial --out - >tour.svg
  "${program[@]}" replay scenarios/tour.json --out - >tour.html
  "${program[@]}" fuzz --seed 1 --cases 100 --jobs "$jobs" --json >fuzz.txt
  "${program[@]}" measure --set preset=inertial --jobs "$jobs" --json >measure.txt
  find . -name summary.json -exec mv {} {}.txt \;
  "${program[@]}" test . --jobs "$jobs" --update --json --junit junit.xml >report.txt
)

(($# > 0)) || set -- "${all_builds[@]}"
if (($# < 2)); then
  echo "Name two builds or more." >&2
  exit 2
fi

rm -rf "$work/out"
mkdir -p "$work/out"
declare -i count=0
for build in "$@"; do
  count+=1
  prepare "$build"
  record "$work/out/$count" "$count"
  if ! diff --brief --recursive "$work/out/1" "$work/out/$count"; then
    echo "$build differs from $1." >&2
    exit 1
  fi
  echo "$build, --jobs $count: $(cd "$work/out/$count" && find . -type f -print0 | sort -z |
    xargs -0 cat | sha256sum | cut -c 1-16)"
done
echo "All $count builds wrote the same $(find "$work/out/1" -type f | wc -l) files."
