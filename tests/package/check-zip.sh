#!/usr/bin/env bash
# Unpacks the Windows .zip and uses it under Wine, which must be running. All that it writes is
# compared with what the Linux build writes.
# Usage: check-zip.sh ZIP WINDOWS_BUILD_DIR LINUX_BUILD_DIR
set -euo pipefail
windows_build=$(realpath "$2")
linux_build=$(realpath "$3")
work=$(mktemp -d)
declare -r windows_build linux_build work
trap 'rm -rf "$work"' EXIT

unzip -q "$1" -d "$work"
mv "$work"/voxstep-* "$work/Spiel für 世界"
cd "$work/Spiel für 世界"
cp -r . ../linux
cp "$windows_build/tests/puppet.exe" .
cp "$linux_build/tests/puppet" ../linux

echo "It needs only Windows' own libraries."
x86_64-w64-mingw32-objdump -p voxstep.exe | awk '/DLL Name/ { print $3 }' | diff - <(printf '%s\n' KERNEL32.dll msvcrt.dll)

# Usage: both STATUS ARGUMENT...
both() {
  local -i windows=0 linux=0
  echo "voxstep ${*:2}"
  wine voxstep.exe "${@:2}" </dev/null >../windows.txt 2>&1 || windows=$?
  (cd ../linux && PATH=$PWD:$PATH "$linux_build/voxstep" "${@:2}") </dev/null >../linux.txt 2>&1 || linux=$?
  # Each quotes its commands for its own shell.
  diff <(sed 's/\\"/'"'/g" ../windows.txt) <(sed 's/\\"/'"'/g" ../linux.txt)
  ((windows == $1 && linux == $1))
}

both 0 run scenarios/tour.json --out out/tour
both 0 test scenarios --junit out/junit.xml
both 0 solve scenarios/maps/parkour.schem --set preset=minecraft --goal 4.5,8,1.5 --out out/way.json
both 0 fuzz --seed 1 --cases 3000 --json
both 0 conform --json
both 1 fuzz --seed 1 --cases 50 --controller 'puppet sink' --json --artefacts out/pictures
both 1 conform --controller 'puppet sink' --json
diff --recursive --exclude 'puppet*' . ../linux

echo "A scenario on a server's share finds its world from elsewhere."
mkdir -p "$WINEPREFIX/dosdevices/unc/server"
ln -sfn "$PWD/scenarios" "$WINEPREFIX/dosdevices/unc/server/share"
wine voxstep.exe solve '\\server\share\maps\tower.json' --goal 4,6,3 --out local.json >/dev/null
wine voxstep.exe test local.json '\\server\share\maps\t*.json' | grep '^2 passed'
rm "$WINEPREFIX/dosdevices/unc/server/share"

echo "snapshot says why it cannot."
status=0
wine voxstep.exe snapshot scenarios/tour.json --out a.png 2>../error.txt || status=$?
((status == 3))
grep -q 'for Linux only' ../error.txt

echo "A console gets colours, and text outside ASCII."
cp scenarios/tour.json 'tür.json'
NO_COLOR='' TERM=xterm script -qec 'wine voxstep.exe test tür.json' /dev/null </dev/null >../console.txt
grep -q $'\e\\[32m.*tür.json' ../console.txt

# Wine turns SIGINT into Ctrl-C.
echo "Ctrl-C leaves no unfinished file."
wine voxstep.exe run scenarios/tour.json --set 'inputs=[{"ticks":9e8}]' --set 'expect=[]' --out endless &
timeout 60 sh -c 'until [ -e endless/summary.json.1.partial ]; do sleep 0.1; done'
kill -INT $!
wait $! || true
timeout 60 sh -c 'until rmdir endless 2>/dev/null; do sleep 0.1; done'

echo "Ctrl-C makes fuzz stop and report."
wine voxstep.exe fuzz --seed 1 --cases 99999999 --out found --controller 'puppet sink' >../report.txt &
timeout 60 sh -c 'until ls found/*.json >/dev/null 2>&1; do sleep 0.1; done'
kill -INT $!
wait $! || true
grep -q 'of failure.*it was interrupted' ../report.txt
