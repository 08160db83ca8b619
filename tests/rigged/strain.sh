#!/usr/bin/env bash
# A frame loop that hangs, memory that runs out, and more work than the renderer can do.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

flat_scene "#0a0" >"$work/light.yaml"
export FREEZE_FLAG=$work/freeze
LD_PRELOAD=$TOOLS/libfreeze.so start "$work/light.yaml" --headless --size 32x18 --audio none
send /tempo/bpm f 99
await_frames 30
await is /status/compiling 0 # a software renderer that is busy is given longer
touch "$FREEZE_FLAG"
timed "back after a hang" await has_restarted 1
check is /tempo/bpm 99
RESTARTS=1 stop

# The software renderer's memory is the process's own.
echo "layers: {a: {chain: {physarum: {count: 20000}}}, b: {chain: {physarum: {count: 20000}}}}" >"$work/two.yaml"
start "$work/two.yaml" --headless --size 640x360 --quality 1 --audio none
await_frames 30
used=$(awk '/^VmData/ { print $2 }' "/proc/$(show_process)/status")
prlimit --pid "$(show_process)" --data=$(((used + 6000) * 1024))
send /deck/1/layer/b/physarum/count/norm f 1
await logged "lower its count or the quality"
await_frames 30
sed -i 's/OpenGL error.*OUT_OF_MEMORY//' "$log"
stop

echo "layers: {a: {chain: {physarum: {count: 16000000}}}}" >"$work/heavy.yaml"
start "$work/heavy.yaml" "$work/light.yaml" --headless --size 400x225 --audio none --set /deck/1/transition=cut
timed "lowered" await answers /status/quality '< 0.5'
check logged "frames are late"
lowest=$(ask /status/quality)
send /deck/1/next
PATIENCE=200 timed "raised" await answers /status/quality "> $lowest"
stop
