#!/usr/bin/env bash
# Prints how the time and memory of `snapshot` and `cull` follow the size of the camera's chunks.
# Usage: tools/bench/snapshots.sh PROGRAM
set -euo pipefail
# shellcheck source=tools/bench/row.sh
source "$(dirname "${BASH_SOURCE[0]}")/row.sh"

cell() {
  fastest 3 "$@" | awk '{ printf " %.2f s, %d MB |", $1 / 1000, $2 }'
}

# The player stands in the middle of a square of stone.
ground() {
  local -ri half=$1 depth=$2 distance=$4
  local -r chunk=$3 scenario=$scratch/ground.json
  cat >"$scenario" <<END
{
  "world": { "blocks": [{ "from": [-$half, -$depth, -$half], "to": [$half, -1, $half], "block": "stone" }] },
  "player": { "position": [0.5, 0, 0.5] },
  "inputs": [{ "ticks": 60, "hold": ["forward"] }],
  "camera": { "viewport": [64, 64], "chunk_size": [$chunk], "render_distance": $distance }
}
END
  printf '| %d x %d x %d | %s | %d |' $((2 * half + 1)) "$depth" $((2 * half + 1)) "$chunk" "$distance"
  cell snapshot "$scenario" --out "$scratch/view.png"
  cell snapshot "$scenario" --verify
  cell snapshot "$scenario" --view orbit --out "$scratch/view.png"
  cell cull "$scenario"
  echo
}

echo "| ground | \`chunk_size\` | \`render_distance\` | player | \`--verify\` | orbit | \`cull\` |"
echo "|---|---|---|---|---|---|---|"
for half in 4000 12650; do
  ground "$half" 1 '16, 16, 16' 8
  ground "$half" 1 '65536, 65536, 65536' 8
  ground "$half" 1 '1, 65536, 1' 1000
done
for half in 200 633; do
  ground "$half" 64 '16, 16, 16' 64
  ground "$half" 64 '1, 1, 1' 1000
done
