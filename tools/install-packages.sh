#!/usr/bin/env bash
# Installs whichever of the named Debian packages are missing.
# Usage: tools/install-packages.sh PACKAGE...
set -euo pipefail

declare -a missing=()
for package in "$@"; do
  if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
    missing+=("$package")
  fi
done
((${#missing[@]} > 0)) || exit 0

declare -a as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing, and there is no sudo. As root, run:" >&2
    echo "  apt-get install ${missing[*]}" >&2
    exit 3
  fi
  as_root=(sudo "${as_root[@]}")
fi

# CI runs two scripts at once, and apt fails where it could wait its turn.
as_root=(flock --close "${BASH_SOURCE[0]}" "${as_root[@]}")

echo "Installing: ${missing[*]}" >&2
# One unreachable source should not stop an install that does not need it.
"${as_root[@]}" apt-get update -qq >&2 || true
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
