#!/usr/bin/env bash
# Prints how the time and memory of the whole program follow the size and the kind of its work.
# Usage: tools/bench/scale.sh PROGRAM
set -euo pipefail
# shellcheck source=tools/bench/row.sh
source "$(dirname "${BASH_SOURCE[0]}")/row.sh"
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -r hills=tools/bench/hills.json

# Loads one box of stone, from the origin to a corner.
load() {
  local -r work=$1 corner=$2 more=${3:-}
  row "$work" run "$hills" --set 'inputs=[]' --set player.position=0,64,0 \
    --set "world.blocks=[{\"from\": [0, 0, 0], \"to\": [$corner], \"block\": \"stone\" $more}]"
}

test_copies() {
  local -ri copies=$1
  local -i copy
  mkdir "$scratch/$copies"
  for ((copy = 0; copy < copies; ++copy)); do
    cp -r scenarios "$scratch/$copies/$copy"
  done
  row "\`test\` of $copies x \`scenarios/\`" test "$scratch/$copies"
}

table_heading
load "loading a solid 1024 x 64 x 1024 fill" 1023,63,1023
load "loading 256 x 64 x 256 of terrain" 255,63,255 ', "terrain": {}'
load "loading 2560 x 64 x 256 of terrain" 2559,63,255 ', "terrain": {}'
row "writing a trajectory of 480,000 rows" run "$hills" --set inputs.0.repeat=1000 --out -
row "writing a trajectory of 4,800,000 rows" run "$hills" --set inputs.0.repeat=10000 --out -
test_copies 1
test_copies 10
row "the hills: 6,000,000 ticks" run "$hills"
row "the hills: 60,000,000 ticks" run "$hills" --set inputs.0.repeat=125000
sed 's/"blocks": \[/& {"at": [500, 0, 0], "block": "slab"},/' "$hills" >"$scratch/far-slab.json"
row "the hills, with a slab far away" run "$scratch/far-slab.json"
