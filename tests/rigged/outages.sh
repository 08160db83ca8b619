#!/usr/bin/env bash
# The sound goes away in each way that it can, and comes back.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

drum_loop "$work/drums.wav"
touch "$work/playing"
while [ -e "$work/playing" ]; do rig-play "$work/drums.wav" || sleep 0.1; done 2>/dev/null &

beat_moves() {
    local beat
    beat=$(ask /tempo/beat)
    await answers /tempo/beat "!= $beat"
}
# outage NAME 'CAUSE' 'CURE'
outage() {
    await answers /audio/level '> 0.2'
    eval "$2"
    await is /audio/level 0
    check is /tempo/confidence 0
    local bpm
    bpm=$(ask /tempo/bpm)
    beat_moves
    await_frames 90
    check is /tempo/bpm "$bpm"
    eval "$3"
    timed "heard again after $1" await answers /audio/level '> 0'
}

flat_scene "#0a0" >"$work/a.yaml"
rig-kill
start "$work/a.yaml" --headless --size 32x18 --audio pulse
await logged "playing without sound"
rig-start
timed "heard after a late start" await answers /audio/level '> 0'
outage "a dead server" rig-kill rig-start
outage "a frozen server" rig-freeze rig-thaw
outage "an input that opens and sends nothing" "pactl suspend-sink rig 1" "pactl suspend-sink rig 0"
outage "an unplugged card" "pactl unload-module module-null-sink" \
    "pactl load-module module-null-sink sink_name=rig norewinds=1 >/dev/null"
rig-freeze
await is /audio/level 0
timed "quit with a frozen server" stop
rig-thaw

DISPLAY='' WAYLAND_DISPLAY='' expect 1 "" doctor "$work/a.yaml" --osc-port 0 --panel-port 0
check grep -qE "^ok +sound +Monitor of Null Output peaks at -[0-9]+ dBFS" "$work/out"
rm "$work/playing"
pactl set-source-mute rig.monitor 1
DISPLAY='' WAYLAND_DISPLAY='' expect 1 "" doctor "$work/a.yaml" --osc-port 0 --panel-port 0
check grep -q "is silent or muted" "$work/out"
check grep -q "give --audio one of .*'Monitor of Null Output'" "$work/out"
