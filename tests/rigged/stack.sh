#!/usr/bin/env bash
# stack.sh DRIVER   Every shipped scene renders, and plays in a window, on the driver whose renderer
# and version match that pattern. It needs an X server.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

expect 0 "" doctor --audio none --osc-port 0 --panel-port 0
check grep -qE "$1" <(grep -F GPU "$work/out" | xargs -d '\n')

mapfile -t scenes < <("$MYXO" list scenes | cut -f 1)
check [ ${#scenes[@]} -ge 32 ]
for scene in "${scenes[@]}"; do
    expect 0 "" render "$scene" --size 96x54 --frames 4 -o "$work/$scene.png"
done

is_lit() {
    local channel
    for channel in r g b; do
        ! holds "$(mean_of $channel -f x11grab -draw_mouse 0 -window_id "$window" -i "$DISPLAY") > 1" || return 0
    done
    return 1
}
start "${scenes[@]}" --windowed --size 96x54 --quality 0.5 --audio none --unsupervised --set /deck/1/transition=cut
window=$(xdotool search --sync --onlyvisible --name '^myxo$')
await is /status/compiling 0
for scene in "${scenes[@]}"; do
    send /deck/1/scene s "$scene"
    await is /deck/1/scene "$scene"
    await_frames 32 # it warms unseen for 30 ticks
    await is_lit
done
stop
