#!/usr/bin/env bash
# Builds with Clang under AddressSanitizer and UndefinedBehaviorSanitizer, into build/sanitized, and
# runs the tests there. It leaves out the renderer, whose drivers leak, and so tests that build too.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if command -v apt-get >/dev/null; then
  tools/install-packages.sh clang libclang-rt-dev
fi

declare -r flags='-Og -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'
# A finding must not pass for one of voxstep's own exit statuses.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export RC_PARAMS=${RC_PARAMS:-seed=2 max_success=300}
VOXSTEP_BUILD_DIR=build/sanitized tools/test.sh -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_FLAGS="$flags" -DVOXSTEP_RENDERER=OFF "$@"
