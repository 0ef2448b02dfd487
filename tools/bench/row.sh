# shellcheck shell=bash
# For a benchmark script to source. Its first argument is the program.
voxstep=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

table_heading() {
  echo "| work | time | peak memory |"
  echo "|---|---|---|"
}

# The milliseconds and megabytes of the fastest of some runs with these arguments. Each must exit
# with $status, or with 0 if that is not set.
fastest() {
  local -i left start ended
  for ((left = $1; left > 0; --left)); do
    start=${EPOCHREALTIME/[.,]/}
    ended=0
    command time --quiet --format %M --output "$scratch/kilobytes" "$voxstep" "${@:2}" \
      >/dev/null 2>"$scratch/errors" || ended=$?
    if ((ended != ${status:-0})); then
      echo "This exited with $ended: voxstep ${*:2}" | cat - "$scratch/errors" >&2
      exit 1
    fi
    echo "$(((${EPOCHREALTIME/[.,]/} - start) / 1000)) $(($(<"$scratch/kilobytes") / 1000))"
  done | sort -n | sed -n 1p
}

row() {
  fastest 5 "${@:2}" | awk -v work="$1" '{ printf "| %s | %d ms | %d MB |\n", work, $1, $2 }'
}
