#!/usr/bin/env bash
# Builds with Clang under AddressSanitizer and UndefinedBehaviorSanitizer, into build/sanitized, and
# runs the tests there. It leaves out the renderer, whose drivers leak, and so tests that build too.
# Then it runs each parallel command under ThreadSanitizer, from build/threads.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if command -v apt-get >/dev/null; then
  tools/install-packages.sh clang libclang-rt-dev
fi

# Each part is one unit, so that the libraries' templates are instrumented once for it.
declare -ra options=(-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
  -DVOXSTEP_RENDERER=OFF)
# A call for each check of an address compiles faster than the check written out in place.
declare -ra flags=(-Og -gline-tables-only -D_GLIBCXX_ASSERTIONS
  '-fsanitize=address,undefined,float-cast-overflow' -fno-sanitize-recover=all
  -fsanitize-address-outline-instrumentation "-fsanitize-ignorelist='$PWD/tools/sanitize-ignore.txt'")
# A finding must not pass for one of voxstep's own exit statuses.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export RC_PARAMS=${RC_PARAMS:-seed=2 max_success=300}
# That page's searches take over a minute here, and the level tests run the same code on small budgets.
export VOXSTEP_SKIP_TESTS=Manual.TheLevelDesignersCommandsWork
VOXSTEP_BUILD_DIR=build/sanitized tools/test.sh "${options[@]}" -DCMAKE_CXX_FLAGS="${flags[*]}" "$@"

VOXSTEP_BUILD_DIR=build/threads tools/build.sh voxstep "${options[@]}" \
  -DCMAKE_CXX_FLAGS='-gline-tables-only -fsanitize=thread' -DVOXSTEP_BUILD_TESTS=OFF "$@"
export TSAN_OPTIONS=exitcode=99:halt_on_error=1
declare -r out=build/threads/out
rm -rf "$out"

# Runs voxstep on four threads, and checks its exit status.
exits_with() {
  local -ri expected=$1
  local -i status=0
  echo "ThreadSanitizer: voxstep ${*:2}"
  build/threads/voxstep "${@:2}" --jobs 4 >/dev/null || status=$?
  if ((status != expected)); then
    echo "It exited with $status, and not with $expected." >&2
    exit 1
  fi
}

exits_with 0 check scenarios
exits_with 0 test scenarios/mechanics scenarios/hard-cases
exits_with 0 sweep scenarios/tour.json --vary physics.gravity=18:22 --vary placement.turns=0,1
exits_with 0 solve scenarios/maps/tower.json --goal 4,6,3
exits_with 0 reach scenarios/courses/gap_route.json --budget 400000
exits_with 0 measure --set tick_rate=20,30,60
exits_with 0 conform --set tick_rate=20,30 --out "$out/card"
exits_with 0 fuzz --seed 1 --cases 130 --out "$out/own"
exits_with 1 fuzz --seed 1 --cases 24 --out "$out/controller" --controller 'python3 tools/controllers/walker.py tunnel'
