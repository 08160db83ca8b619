#!/usr/bin/env bash
# wayland.sh SWAP_INTERVAL   Fullscreen under Wayland, on two outputs that come and go.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# shows OUTPUT CHANNEL 'COMPARISON'
shows() {
    grim -o "$1" -t ppm "$work/shot.ppm" && holds "$(mean_of "$2" -i "$work/shot.ppm") $3"
}

"$MYXO" list devices | awk -F '\t' '$2 == "display" { split($1, words, " "); print words[1] }' >"$work/names"
check [ "$(sort "$work/names" | xargs)" = "WL-1 WL-2" ]

flat_scene "#b00" >"$work/red.yaml"
flat_scene "#00b" >"$work/blue.yaml"
usual=("$work"/{red,blue}.yaml --audio none --unsupervised --set /deck/1/transition=cut --set /master/effect/bloom/amount=0)
for output in 1 2; do
    start "${usual[@]}" --display "wl-$output"
    await shows WL-$output r '> 180'
    check shows WL-$((3 - output)) r '< 100'
    swaymsg -q '[title="^myxo$"] kill' # as the close button does
    await_clean_exit
done

DESKTOP=$work LD_PRELOAD=$TOOLS/libdesktop.so start "${usual[@]}" --display WL-3
check logged "no display 'WL-3'"
await shows WL-2 r '> 180'
rig-unplug WL-2
await logged "now on display WL-1" # though sway leaves it on a workspace that is not seen
check [ "$(rig-plug 400x300)" = WL-3 ]
await shows WL-3 r '> 180'
check shows WL-1 r '< 100'

# Behind another workspace, the compositor asks for no frames.
swaymsg -q 'focus output WL-3; workspace other'
await shows WL-3 r '< 100'
send /deck/1/next
await is /deck/1/scene blue
await_frames 60
swaymsg -q output WL-3 scale 2
await_frames 30
swaymsg -q 'workspace back_and_forth'
await shows WL-3 b '> 180'
check [ "$(sort -u "$work/interval")" = "$1" ]
stop
