#!/usr/bin/env bash
# The benchmark runs and its figures agree with each other. No speed is asserted.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

expect 0 "" bench physarum-4m --json
! logged "OpenGL error" || fail "OpenGL was misused"
check jq -e '."physarum-4m" | .ms > 0 and (.baseline_ms / .ms / .speedup - 1 | fabs) < 0.001' "$work/out"
