#!/usr/bin/env bash
# Fullscreen on a server with two outputs and a window manager.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

covers() {
    local window
    window=$(xdotool search --onlyvisible --name '^myxo$') &&
        xwininfo -id "$window" | awk -v wanted="$1" '/Absolute upper-left X/ { x = $NF }
            /Width:/ { width = $NF } /Height:/ { height = $NF } END { exit width "x" height "+" x != wanted }'
}
# projector CHANNEL DRAW_MOUSE 'COMPARISON'   Looks at the corner that the pointer is in.
projector() {
    holds "$(mean_of "$1" -f x11grab -draw_mouse "$2" -video_size 64x64 -i "$DISPLAY+1280,0") $3"
}

check [ "$("$MYXO" list devices | grep -c $'\tdisplay\t')" = 2 ]
flat_scene "#b00" >"$work/red.yaml"
start "$work/red.yaml" --audio none --set /master/effect/bloom/amount=0
await covers 1024x768+1280
await projector r 0 '> 180'
xdotool mousemove 1300 20 key h
await logged "tap the tempo"
await projector g 1 '== 0'
xdotool key F11
await eval '! covers 1024x768+1280'
stop

start "$work/red.yaml" --audio none --display 1
await covers 1280x720+0
stop
start "$work/red.yaml" --audio none --display dummy0
await covers 1280x720+0
stop
start "$work/red.yaml" --audio none --display 7
check logged "no display '7'"
await covers 1024x768+1280
stop
