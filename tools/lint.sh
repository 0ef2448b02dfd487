#!/usr/bin/env bash
# Checks the format of the C++, and lints it and the scripts.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Lints all under a folder as one translation unit. clang-tidy spends most of its time in library
# headers, and this way reads them once. The analyser follows included .cpp files only from a file
# that has "UnifiedSource" in its name.
tidy_folder() {
  local -r folder=$1
  local -r unit=build/lint/UnifiedSource-${folder//\//-}.cpp
  local -a options=()
  # Path analysis of test macros takes minutes, and the tests run those paths anyway.
  [[ $folder != tests ]] || options=('--checks=-clang-analyzer-*')
  if [[ $folder == */windows ]]; then
    local -r library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)
    options=(--extra-arg={--target=x86_64-w64-mingw32,-DNOMINMAX,-idirafter/usr/include}
      --extra-arg=-isystem"$library"{,/x86_64-w64-mingw32})
  fi
  # Some folders define what others do, so each of those is a unit of its own.
  find "$folder" -mindepth 1 \( -name absent -o -name windows -o -name package \) -prune -o -name '*.cpp' -print | sort |
    sed 's|.*|#include "&"  // NOLINT(bugprone-suspicious-include)|' >"$unit"
  # The analyser gets a fifth of its usual budget of paths and stays out of templates, since it
  # otherwise spends minutes exploring the libraries.
  clang-tidy --quiet "${options[@]}" "$unit" -- -std=c++20 -I. -Isrc -Itests \
    -Isrc/{core,formats,harness,visual,search} -isystem /usr/include/stb \
    -Xclang -analyzer-config -Xclang max-nodes=45000,c++-template-inlining=false \
    -DVOXSTEP_GZIP -DVOXSTEP_FUZZER -DVOXSTEP_HAS_{FUZZER,GZIP,RENDERER}=1 \
    -DVOXSTEP_VERSION='"0"' -DVOXSTEP_SOURCE_DIR='"."' -DVOXSTEP_{PROGRAM_DIR,PROGRAM,PUPPET}='"."'
}
export -f tidy_folder

if command -v apt-get >/dev/null; then
  tools/install-packages.sh clang-format clang-tidy shellcheck flake8 mypy node-typescript libbenchmark-dev \
    g++-mingw-w64-x86-64-posix
fi

echo "shellcheck"
shellcheck --external-sources .ci/run tools/*.sh tools/*.bash tools/bench/*.sh tools/packaging/*.bash tests/*/*.sh

echo "flake8 and mypy"
flake8 --max-line-length 100 tools tests
mypy --strict --cache-dir build/lint/mypy tools/controllers/*.py tools/fuzz_targets/*.py

echo "TypeScript, on the JavaScript"
check_types() { tsc --allowJs --checkJs --noEmit --strict --noUnusedLocals --target es2021 "$@"; }
for script in tools/controllers/*.js tools/controllers/npm/*.js tools/bench/peers/*.js tools/minecraft-data/*.js; do
  check_types "$script" tools/node.d.ts
done
check_types src/visual/voxstep/replay/page/*.js

echo "clang-format"
find src tests tools docs -name '*.[ch]pp' -print0 | xargs -0 clang-format --dry-run --Werror

echo "clang-tidy"
mkdir -p build/lint
printf '%s\n' tests src/*/ tools docs tests/package src/visual/voxstep/render/absent src/formats/voxstep/system/windows |
  sed 's|/$||' |
  xargs -I FOLDER -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'tidy_folder FOLDER' 2>&1 |
  sed -E '/^[0-9]+ warnings? generated\.$/d'
echo "Lint is clean."
