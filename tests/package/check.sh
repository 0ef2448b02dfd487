#!/usr/bin/env bash
# Installs a build, uses the program and the library from there, and then sets the example up as a
# project that fetches the sources. tools/embedding.sh goes further, and takes longer.
# Usage: check.sh BUILD_DIR [CMAKE_OPTION...]
set -euo pipefail
source_folder=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
declare -r source_folder work
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/first place" >/dev/null
mv "$work/first place" "$work/moved"
cd "$work"
PATH=$work/moved/bin:$PATH

voxstep test moved/share/voxstep/scenarios/{tour.json,maps}
voxstep schema | cmp - moved/share/voxstep/scenario.schema.json

# shellcheck source=tools/packaging/completion.bash
source moved/share/bash-completion/completions/voxstep
COMP_WORDS=(voxstep sw) COMP_CWORD=1
_voxstep voxstep sw
[[ ${COMPREPLY[*]} == sweep ]]
COMP_WORDS=(voxstep sweep --va) COMP_CWORD=2
_voxstep voxstep --va
[[ ${COMPREPLY[*]} == --vary ]]

declare -a without=()
for package in CLI11 nlohmann_json fmt GTest rapidcheck PNG ZLIB; do
  without+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON")
done
declare -ra options=(-S "$source_folder/docs/example" --no-warn-unused-cli -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}")

cmake -B installed "${options[@]}" "${without[@]}" -Dvoxstep_ROOT="$work/moved"
cmake --build installed
hash=$(voxstep run - <<'END' | awk '$1 == "hash" { print $2 }'
{ "world": { "blocks": [{ "from": [-8, -1, -8], "to": [8, -1, 8], "block": "stone" },
                        { "from": [-8, 0, -6], "to": [8, 2, -6], "block": "stone" }] },
  "player": { "position": [0.5, 0, 0.5] }, "inputs": [{ "ticks": 120, "hold": ["forward"] }] }
END
)
installed/example | diff - <(printf 'stopped at z = -4.7\nlooking at cell 0, 1, -6\nhash %s\n' "$hash")

# A type of the game's own GLM would change its layout with the game's switches.
if grep -rnE 'glm::[a-z0-9]*(vec|mat)[0-9<]' moved/include --exclude=glm_switches.hpp; then
  exit 1
fi
game_results() {
  cmake -B game -S "$source_folder/tests/package/game" --no-warn-unused-cli -Dvoxstep_ROOT="$work/moved" "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DSWITCHES="$1" >&2
  cmake --build game --target results >&2
  game/results
}
game_results RADIANS "${@:2}" >plain.txt
game_results 'INTRINSICS;DEFAULT_ALIGNED_GENTYPES;DEPTH_ZERO_TO_ONE;LEFT_HANDED' "${@:2}" | diff plain.txt -

declare -ra fetching=(-DVOXSTEP_URL=unused -DFETCHCONTENT_SOURCE_DIR_VOXSTEP="$source_folder")
cmake -B fetched "${options[@]}" "${without[@]}" "${fetching[@]}"
for project in installed fetched; do
  grep -q -- '-ffp-contract=off.*example/main.cpp' "$project/compile_commands.json"
done

if [[ -e moved/include/voxstep/harness.hpp && $* != *FIND_PACKAGE_GTest* ]]; then
  cmake -B tested "${options[@]}" -Dvoxstep_ROOT="$work/moved"
  cmake --build tested --target player_test
  (cd tested && ./player_test)

  # A game's own code keeps its own arithmetic under test.
  cmake -B tested-fetched "${options[@]}" "${fetching[@]}"
  for project in tested tested-fetched; do
    command=$(grep -- '"command".*example/player_test.cpp' "$project/compile_commands.json")
    [[ $command != *-ffp-contract* ]]
  done
fi

if [[ -d $source_folder/.git ]]; then
  git clone --quiet --config core.autocrlf=true "$source_folder" clone
  [[ $(git -C clone ls-files --eol) != *w/crlf* ]]
fi
