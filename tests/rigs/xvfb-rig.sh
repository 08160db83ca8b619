#!/bin/bash
# xvfb-rig.sh COMMAND [ARG...]   run COMMAND on a private X server with one 1400x800 screen and no window
# manager. The server picks its own number, so several may start at once.
# Needs: xvfb
set -euo pipefail
d=$(mktemp -d); mkfifo "$d/number"
Xvfb -displayfd 5 -screen 0 1400x800x24 -nolisten tcp -noreset 5>"$d/number" >"$d/log" 2>&1 & server=$!
trap 'kill $server; wait; rm -rf "$d"' EXIT
read -r number <"$d/number" || { cat "$d/log" >&2; exit 125; }
unset WAYLAND_DISPLAY
DISPLAY=:$number "$@"
