#!/usr/bin/env bash
# Builds and runs the benchmarks. Arguments go to Google Benchmark.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if command -v apt-get >/dev/null; then
  tools/install-packages.sh libbenchmark-dev
fi
tools/build.sh benchmarks -DVOXSTEP_BENCHMARKS=ON
build/tools/benchmarks "$@"
