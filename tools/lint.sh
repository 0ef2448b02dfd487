#!/usr/bin/env bash
# Checks the format and lints the C++ and the scripts. Run tools/test.sh first: clang-tidy reads
# build/compile_commands.json.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if command -v apt-get >/dev/null; then
  tools/install-packages.sh clang-format clang-tidy shellcheck
fi

echo "shellcheck"
shellcheck .ci/run tools/*.sh
echo "clang-format"
find src tests -name '*.[ch]pp' -print0 | xargs -0 clang-format --dry-run --Werror
echo "clang-tidy"
# The build's flags may be GCC's, which Clang need not know.
find src tests -name '*.cpp' -print0 |
  xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build --quiet \
    --extra-arg=-Wno-unknown-warning-option 2>&1 | sed -E '/^[0-9]+ warnings? generated\.$/d'
echo "Lint is clean."
