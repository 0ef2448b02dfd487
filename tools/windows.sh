#!/usr/bin/env bash
# Cross-builds voxstep.exe with MinGW-w64 into build/windows, runs the tests under Wine, and makes a
# .zip there that needs nothing else. Then it tries that .zip as a user would.
# Usage: tools/windows.sh [--build-only]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -r build=build/windows
declare -ra options=(--toolchain "$PWD/tools/toolchains/windows.cmake" -DVOXSTEP_WERROR=ON)
# The packages whose code is inside the program.
declare -ra linked=(libcli11-dev nlohmann-json3-dev libglm-dev libfmt-dev libxxhash-dev libz-mingw-w64
  mingw-w64-common gcc-mingw-w64-base)

tools/install-packages.sh g++-mingw-w64-x86-64-posix libz-mingw-w64-dev googletest zip unzip
# shellcheck source=tools/wine.bash
source tools/wine.bash
start_wine

if [[ ${1:-} == --build-only ]]; then
  VOXSTEP_BUILD_DIR=$build tools/build.sh voxstep "${options[@]}"
  exit
fi
VOXSTEP_BUILD_DIR=$build tools/test.sh "${options[@]}"

name=voxstep-$(wine "$build/voxstep.exe" --version | cut -d ' ' -f 2)-windows-x86_64
declare -r name folder=$build/$name
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"/{tools,licences}
x86_64-w64-mingw32-strip -o "$folder/voxstep.exe" "$build/voxstep.exe"
cp -r README.md LICENSE docs scenarios "$build"/*.schema.json "$folder"
cp -r tools/controllers "$folder/tools"
cp src/formats/voxstep/maps/minecraft/LICENSE.txt "$folder/licences/minecraft-data.txt"
for package in "${linked[@]}"; do
  cp "/usr/share/doc/$package/copyright" "$folder/licences/${package%-dev}.txt"
done
(cd "$build" && zip -qr "$name.zip" "$name")

tools/build.sh all -DVOXSTEP_BUILD_TESTS=ON
tests/package/check-zip.sh "$folder.zip" "$build" "${VOXSTEP_BUILD_DIR:-build}"
tests/package/check-shell.sh "$folder" "${VOXSTEP_BUILD_DIR:-build}"
echo "Made $folder.zip"
