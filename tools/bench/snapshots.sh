#!/usr/bin/env bash
# Prints how the time and memory of `snapshot` and `cull` follow the size of the camera's chunks.
# Usage: tools/bench/snapshots.sh PROGRAM
set -euo pipefail
voxstep=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A cell of the table, for the fastest of three runs with these arguments.
cell() {
  for _ in {1..3}; do
    if ! command time --format '%e %M' --output "$scratch/figures" "$voxstep" "$@" \
      >/dev/null 2>"$scratch/errors"; then
      echo "This failed: voxstep $*" | cat - "$scratch/errors" >&2
      exit 1
    fi
    cat "$scratch/figures"
  done | sort -n | awk 'NR == 1 { printf " %.2f s, %d MB |", $1, $2 / 1000 }'
}

# The player stands in the middle of a square of stone.
row() {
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
  row "$half" 1 '16, 16, 16' 8
  row "$half" 1 '65536, 65536, 65536' 8
  row "$half" 1 '1, 65536, 1' 1000
done
for half in 200 633; do
  row "$half" 64 '16, 16, 16' 64
  row "$half" 64 '1, 1, 1' 1000
done
