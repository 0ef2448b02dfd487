#!/usr/bin/env bash
# Prints how long Chromium takes to start, open a replay page and paint it.
# Usage: tools/bench/replay.sh PROGRAM
set -euo pipefail
voxstep=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Chromium has no sandbox for root.
declare -a as_root=()
((EUID != 0)) || as_root=(--no-sandbox)

# A row of the table, for the fastest of three openings of the hills under these options.
row() {
  local -r run=$1
  local -i start
  "$voxstep" replay tools/bench/hills.json --out "$scratch/page.html" "${@:2}" >/dev/null
  for _ in {1..3}; do
    rm -f "$scratch/page.png"
    start=${EPOCHREALTIME/[.,]/}
    chromium --headless "${as_root[@]}" --disable-gpu --disable-background-networking \
      --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$scratch/profile" \
      --window-size=1300,800 --screenshot="$scratch/page.png" "file://$scratch/page.html" &>"$scratch/log"
    if [[ ! -s $scratch/page.png ]]; then
      echo "Chromium painted nothing:" | cat - "$scratch/log" >&2
      exit 1
    fi
    echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
  done | sort -n | awk -v run="$run" 'NR == 1 { printf "| %s | %.1f s |\n", run, $1 / 1000 }'
}

echo "| replay page | opens in |"
echo "|---|---|"
row "1 tick" --ticks 0:1
row "61,000 events in 30,500 ticks" \
  --set 'inputs=[{"repeat": 30500, "inputs": [{"ticks": 1, "damage": 1, "heal": 1}]}]'
row "100,000 ticks" --ticks 0:100000
