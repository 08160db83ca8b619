#!/usr/bin/env bash
# windows_tests.sh [NAME...]   Runs each script in tests/windows, or those named, under wine-rig.sh.
set -uo pipefail

names=("$@")
[ $# -gt 0 ] || mapfile -t names < <(basename --suffix .sh tests/windows/*.sh)
status=0
for name in "${names[@]}"; do
    SECONDS=0
    verdict=passed
    timeout 1800 "tests/windows/$name.sh" || verdict=FAILED status=1
    echo "windows/$name $verdict, in $SECONDS s"
done
exit $status
