#!/usr/bin/env bash
# Prints the time and memory of scenarios that are large in one way, each at two sizes.
# Usage: tools/bench/large.sh PROGRAM
set -euo pipefail
# shellcheck source=tools/bench/row.sh
source "$(dirname "${BASH_SOURCE[0]}")/row.sh"

# Writes a scenario whose keys are `before`, then `item` for each i below `count`, then `after`.
# The item is an awk expression.
scenario() {
  local -ri count=$1
  local -r before=$2 item=$3 after=$4
  awk -v count="$count" -v before="$before" -v after="$after" 'BEGIN {
    printf "{\"player\": {\"position\": [0.5, 0, 0.5], \"pitch\": -40}, %s", before
    for (i = 0; i < count; ++i) printf "%s%s", i ? "," : "", '"$item"'
    print after "}"
  }' >"$scratch/large.json"
}

walk() {
  local -r world=$1 physics=$2
  scenario 0 "\"world\": $world, \"physics\": $physics" 0 ', "inputs": [{"ticks": 60, "hold": ["forward"]}]'
}

floor() {
  local -ri half=$1
  echo "\"blocks\": [{\"from\": [-$half, -1, -$half], \"to\": [$half, -1, $half], \"block\": \"stone\"}]"
}

declare -i count
table_heading
for count in 30000 300000; do
  scenario "$count" "\"world\": {\"floor_y\": 0}, \"inputs\": [{\"ticks\": $count}], \"expect\": [" \
    '"{\"tick\":" i ",\"y\":1}"' ']'
  status=1 row "$count failing expectations, on one line" run "$scratch/large.json"
done
for count in 50000 500000; do
  scenario "$count" '"world": {"floor_y": 0, "protected": [' '"{\"at\":[" i ",5,5]}"' \
    "]}, \"inputs\": [{\"ticks\": $count, \"hold\": [\"break\"]}]"
  row "$count protected cells, and as many ticks of breaking" run "$scratch/large.json"
done
for count in 100000 1000000; do
  scenario "$count" '"inputs": [], "world": {"blocks": [' \
    '"{\"at\":[" 5 + i % 997 * 51 "," i % 50 "," int(i / 997) * 49 "],\"block\":\"stone\"}"' ']}'
  row "$count blocks, each in its own chunk" run "$scratch/large.json"
done
for count in 1900000 19000000; do
  scenario "$count" '"inputs": [], "world": {}, "comment": [' 0 ']'
  row "$count numbers in a comment" run "$scratch/large.json"
done
for count in 100 1000; do
  walk "{$(floor "$count")}" "{\"width\": $count, \"height\": $count}"
  row "\`info\` with a body $count cells across" info "$scratch/large.json"
done
for size in 0.01 0.001; do
  walk "{\"cell_size\": $size, $(floor 5000)}" '{}'
  row "a second's walk on cells of $size" run "$scratch/large.json"
done
scenario 20000001 '"comment": [' 0 ']'
status=2 row "refusing a file of too many values" run "$scratch/large.json"
