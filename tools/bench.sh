#!/usr/bin/env bash
# Measures voxstep side by side with its peers, and prints the tables of docs/performance.md,
# docs/snapshots.md and docs/plots.md. It needs GNU time, OpenGL and Chromium, and for the peers Node
# and npm. The scenario gives the terrain and the inputs, and has only cubes; a slabs.json beside it
# is taken for the shaped ground. Without a Minecraft map, the rows that need one are left out.
# Usage: tools/bench.sh [SCENARIO [MAP]]
set -euo pipefail
scenario=$(realpath "${1:-$(dirname "${BASH_SOURCE[0]}")/bench/hills.json}")
map=${2:+$(realpath "$2")}
cd "$(dirname "${BASH_SOURCE[0]}")/.."

slabs=$(dirname "$scenario")/slabs.json
[[ -f $slabs ]] || slabs=tools/bench/slabs.json
declare -r village=../shared/samples/schem/village.schem
[[ -n $map || ! -f $village ]] || map=$(realpath "$village")

declare -r build=${VOXSTEP_BUILD_DIR:-build}

if command -v apt-get >/dev/null; then
  tools/install-packages.sh libbenchmark-dev time
  command -v chromium >/dev/null || tools/install-packages.sh chromium
  command -v npm >/dev/null || tools/install-packages.sh npm
fi
tools/build.sh benchmarks -DVOXSTEP_BENCHMARKS=ON >&2

mkdir -p "$build/peers"
cp tools/bench/peers/{package.json,peers.js} "$build/peers"
(
  cd "$build/peers"
  npm install --no-audit --no-fund --loglevel=error
  npx esbuild peers.js --bundle --platform=node --log-level=warning \
    --external:minecraft-data --external:'prismarine-*' --outfile=bundle.js
) >&2
node tools/bench/peers/compare.js "$build" "$scenario" "$slabs" ${map:+"$map"}
echo
tools/bench/scale.sh "$build/voxstep"
echo
tools/bench/large.sh "$build/voxstep"
echo
tools/bench/snapshots.sh "$build/voxstep"
echo
tools/bench/replay.sh "$build/voxstep"
