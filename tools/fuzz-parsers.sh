#!/usr/bin/env bash
# Runs libFuzzer, with sanitizers, on each of voxstep's own parsers. Findings and the corpora stay
# in build/libfuzzer.
# Usage: tools/fuzz-parsers.sh [SECONDS_EACH [PARSER...]]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -ri seconds=${1:-60}
declare -r work=build/libfuzzer
declare -a parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(scenario argument trace golden answer vox schem schematic litematic structure chunk region)

if command -v apt-get >/dev/null; then
  tools/install-packages.sh clang libclang-rt-dev python3
fi
VOXSTEP_BUILD_DIR=$work tools/build.sh parser_fuzzer -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
  -DVOXSTEP_BUILD_TESTS=OFF -DVOXSTEP_FUZZER=OFF -DVOXSTEP_RENDERER=OFF -DVOXSTEP_LIBFUZZER=ON \
  -DCMAKE_CXX_FLAGS='-Og -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow -fno-sanitize-recover=all'

mkdir -p "$work"/corpus/{scenario,argument,trace,golden,answer,vox}
cp scenarios/*/*.json tests/formats/schema/every_key.json "$work/corpus/scenario"
echo -n 'inputs[0].hold=W,{"a": [1e3, null]}' >"$work/corpus/argument/seed"
printf 'title\ntick;time;x;on_ground;mode\n0;0;"-1.250,5";TRUE;fly\n2;0,1;1;0;\n' >"$work/corpus/trace/csv"
echo '{"tick": 0, "position": [1, 2, null], "target": {"x": 1}}' >"$work/corpus/trace/jsonl"
printf 'voxstep golden 1\nrun a\nkeeps every=2 events=9\n0 jump coyote=0\n0 x=1 hash=1\nend ticks=0\nrun b\n0 x=2\n1 x=2\nend\n' \
  >"$work/corpus/golden/seed"
echo '{"positions": [[1, NaN, 3], [null, -Infinity, 1e3]]}' >"$work/corpus/answer/seed"

cp scenarios/maps/*.vox "$work/corpus/vox"
python3 tools/fuzz_targets/map_seeds.py "$work/corpus"

for parser in "${parsers[@]}"; do
  echo "== $parser"
  # The limits allow worlds that take seconds and gigabytes under the sanitizers.
  VOXSTEP_PARSER=$parser "$work/tools/parser_fuzzer" "$work/corpus/$parser" -max_total_time="$seconds" \
    -max_len=4096 -timeout=120 -rss_limit_mb=8192 -artifact_prefix="$work/$parser-" -verbosity=0 -print_final_stats=1
done
