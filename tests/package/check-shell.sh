#!/usr/bin/env bash
# Runs the tests that drive the program from sh, with voxstep.exe under Wine in the program's place.
# Their controllers need a Python for Windows, which micromamba fetches. Wine must be running.
# Usage: check-shell.sh FOLDER_WITH_EXE LINUX_BUILD_DIR
set -euo pipefail
work=$(realpath "$1")/../shell-tests
declare -r work

if ! command -v micromamba >/dev/null; then
  echo "Not run, for want of micromamba: the tests that drive voxstep.exe from sh." >&2
  exit 0
fi
mkdir -p "$work/bin"
if [[ ! -e $work/python/python3.exe ]]; then
  micromamba create --yes --quiet --prefix "$work/python" --platform win-64 --channel conda-forge python=3.11
  cp "$work/python/python.exe" "$work/python/python3.exe"
fi
printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$(realpath "$1/voxstep.exe")" >"$work/bin/voxstep"
chmod +x "$work/bin/voxstep"

# The Windows build of the tests skips those that need sh, and it is those that are run here.
wanted=$(sed 's/^[0-9]*://' "$1/../Testing/Temporary/LastTestsDisabled.log" | paste -sd '|')
left_out=$(grep -v '^#\|^$' "$(dirname "${BASH_SOURCE[0]}")/posix-only.txt" | paste -sd '|')
WINEPATH=$(winepath --windows "$work/python") VOXSTEP_PROGRAM_DIR=$work/bin \
  ctest --test-dir "$2" --output-on-failure --no-tests=error --timeout 300 --parallel "$(getconf _NPROCESSORS_ONLN)" \
  --tests-regex "^($wanted)$" --exclude-regex "^($left_out)$"
