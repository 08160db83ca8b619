#!/usr/bin/env bash
# The benchmarks run, and their figures agree with each other. No speed is asserted.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

expect 0 "" bench --json --frames 3
! logged "OpenGL error" || fail "OpenGL was misused"
check jq -e 'length == 13 and all(.ms > 0 and .median_ms <= .worst_ms and .spread_ms < .worst_ms and .renderer and (.baseline_ms / .ms / .speedup - 1 | fabs) < 0.001)' "$work/out"

# Both sides of a case did the same work.
numbers() { jq "[.\"$1\".summary | match(\"$2\").captures[].string | tonumber]" "$work/out" >"$work/numbers"; }
numbers isosurface-128 '([0-9]+) triangles .the baseline ([0-9]+)'
check jq -e '.[0] > 100000 and .[0] == .[1]' "$work/numbers"
numbers swarm-75k '([0-9]+) neighbours each .([0-9]+)'
check jq -e '.[0] > 400 and (.[0] / .[1] - 1 | fabs) < 0.1' "$work/numbers"
numbers boids-50k '([0-9]+) neighbours each .([0-9]+)'
check jq -e '.[0] > 20 and (.[0] / .[1] - 1 | fabs) < 0.25' "$work/numbers"
numbers particles-100k 'cover ([0-9.]+)% .* differ in ([0-9.]+)%'
check jq -e '.[0] > 10 and .[1] < .[0] / 20' "$work/numbers"
numbers world 'change ([0-9.]+)% .* cover ([0-9.]+)%'
check jq -e '.[1] > 10 and .[0] > .[1] / 2' "$work/numbers"
numbers composite 'at most ([0-9]+) of'
check jq -e '.[0] <= 1' "$work/numbers"
numbers clip-decode '([0-9]+) frames a step'
check jq -e '.[0] == 600' "$work/numbers"
numbers frame-cpu '([0-9]+) routes'
check jq -e '.[0] == 200' "$work/numbers"
numbers outputs '([0-9]+) of ([0-9]+) light pixels'
check jq -e '.[0] > 1000 and .[1] == 4000' "$work/numbers"

# A panel hears nothing in so few steps.
expect 0 "" bench --json panel-open
numbers panel-open '([0-9]+) bulletins and ([0-9]+) previews'
check jq -e '.[0] > 0 and .[1] > 0' "$work/numbers"
