# shellcheck shell=bash
# Sourced from the project's root by the scripts that run Windows programs.

# Starts Wine in build/wine until the script ends, unless a script above this one has.
start_wine() {
  [[ ${WINEPREFIX:-} != "$PWD/build/wine" ]] || return 0
  tools/install-packages.sh wine wine64
  # Wine takes the encoding of file names from the locale, and would offer to download .NET.
  export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX/bin"
  # Linux may put a process's heap at an address that Wine needs, and then the program does not start.
  if setarch --addr-no-randomize true 2>/dev/null; then
    printf '#!/bin/sh\nexec setarch --addr-no-randomize %q "$@"\n' "$(command -v wine)" >"$WINEPREFIX/bin/wine"
    chmod +x "$WINEPREFIX/bin/wine"
    PATH=$WINEPREFIX/bin:$PATH
  fi
  trap 'wineserver --kill' EXIT
  # Otherwise its services start anew for each program, and hold that program's pipes open.
  wineserver --persistent
  wineboot </dev/null >/dev/null 2>&1
}
