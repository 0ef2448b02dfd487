#!/usr/bin/env bash
# Fetches two real engines from npm, at pinned versions, and grades and fuzzes each through its
# adapter. Both have bugs, so it exits 0 when it has its reports. Failures are saved in build/engines.
# Usage: tools/fuzz-engines.sh [FUZZ_OPTION...]    (default: --seed 1 --cases 5000)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -r build=${VOXSTEP_BUILD_DIR:-build}
declare -r engines=$build/engines
(($# > 0)) || set -- --seed 1 --cases 5000

if command -v apt-get >/dev/null && ! command -v npm >/dev/null; then
  tools/install-packages.sh npm
fi
tools/build.sh voxstep >&2

mkdir -p "$engines"
cp tools/controllers/npm/* "$engines"
(
  cd "$engines"
  npm install --no-audit --no-fund --loglevel=error
  npx esbuild voxel-physics.js --bundle --platform=node --log-level=warning --outfile=voxel-physics.bundle.js
) >&2

# A hang exits 2, as bad usage does, so it is the report that shows that a command ran.
report() {
  local -r name=$1 command=$2
  local -r text=$engines/$name-$command.txt
  echo "== $name: $command"
  "$build/voxstep" "$command" --out "$engines/$name-$command" "${@:3}" | tee "$text" || [[ -s $text ]]
}

declare -ra prismarine=(--controller "node $(printf %q "$engines/prismarine.js")" --set tick_rate=20 --digital --precision double)
declare -ra voxel_physics=(--controller "node $(printf %q "$engines/voxel-physics.bundle.js")" --timeout 1)
report prismarine-physics conform "${prismarine[@]}"
report prismarine-physics fuzz "${prismarine[@]}" "$@"
report voxel-physics-engine conform "${voxel_physics[@]}"
report voxel-physics-engine fuzz "${voxel_physics[@]}" "$@"
