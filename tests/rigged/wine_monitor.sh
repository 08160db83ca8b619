#!/usr/bin/env bash
# WASAPI's loopback, which needs a newer Wine than Debian 12's. docs/windows.md has the command.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/wine.sh
source tests/support/wine.sh

hears() {
    "$MYXO" doctor flat.yaml --audio monitor >"$log" 2>&1 || true
    logged "$1"
}
flat_scene '#800' >flat.yaml
hears "is silent or muted" || fail "silence was not heard as such"
pacat --device rig /dev/urandom --volume 40000 &
player=$!
hears "peaks at" || fail "what plays was not heard"
kill $player
grep sound "$log"
