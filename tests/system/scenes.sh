#!/usr/bin/env bash
# Every shipped scene passes the short check, and the check can fail.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

scripts/check-scenes --short || fail "a shipped scene"
scripts/check-scenes --flashes mandala wormhole || fail "a plain kick sets the flash limiter off"

"$MYXO" list scenes --json >"$work/scenes.json"
check jq -e 'length >= 24 and all(.macros == ["energy", "scale", "shape", "swirl", "color", "glow", "react"])' \
    "$work/scenes.json"
for generator in $("$MYXO" list nodes --json | jq -r '.[] | select(.kind == "generator" and .name != "video") | .name'); do
    check grep -qE "^ {6}$generator:" scenes/*.yaml scenes/overlays/*.yaml
done

# is_called FAULT SCENE_TEXT
is_called() {
    echo "$2" >"$work/poor.yaml"
    ! scripts/check-scenes --short "$work/poor.yaml" >"$log" || fail "$2 passed"
    logged "$1" || fail "$2 is not $1"
}
is_called BLACK "$(flat_scene '#000')"
is_called FLAT "$(flat_scene '#800')"
is_called "BLOWN OUT" "$(flat_scene '#fff')"
is_called STILL "layers: {a: {chain: {image: }}}"
is_called DEAF "layers: {a: {chain: {physarum: }}}"
cp tests/shaders/flasher.fs "$work"
is_called FLASHING "layers: {a: {chain: {f: {node: flasher.fs, hertz: 5}}}}"

# The demo is lit in the middle, and has faded out at its end.
for moment in "17 > 10" "30 < 1"; do
    expect 0 "" render overture --size 64x36 --fps 5 --seconds "${moment%% *}" -o "$work/demo.png"
    check holds "$(mean_of r -i "$work/demo.png") ${moment#* }"
done
