
VOXSTEP_BUILD_DIR=build/threads tools/build.sh voxstep -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_FLAGS='-gline-tables-only -fsanitize=thread' -DVOXSTEP_RENDERER=OFF -DVOXSTEP_BUILD_TESTS=OFF "$@"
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
exits_with 0 sweep scenarios/tour.json --vary physics.gravity=18:22 --vary turns=0,1
exits_with 0 solve scenarios/maps/tower.json --goal 4,6,3
exits_with 0 fuzz --seed 1 --cases 130 --out "$out/own"
exits_with 1 fuzz --seed 1 --cases 24 --out "$out/controller" --controller 'python3 tools/controllers/walker.py tunnel'
