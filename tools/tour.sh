#!/usr/bin/env bash
# Builds voxstep and runs the tour, with its files going to out/tour.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools/build.sh voxstep
printf '\n$ build/voxstep run scenarios/tour.json --out out/tour\n'
build/voxstep run scenarios/tour.json --out out/tour
