#!/usr/bin/env bash
# The show is killed, crashed and stopped, and comes back as it was.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

RESTARTS=0
# suffer SIGNAL
suffer() {
    kill "-$1" "$(show_process)"
    RESTARTS=$((RESTARTS + 1))
    timed "back after SIG$1" await has_restarted $RESTARTS
    await_frames 3
}
# A checkpoint is in memory well before it is on the disk.
await_kept() {
    await grep -qs -- "$1" "$XDG_STATE_HOME/myxo/show.json"
}
lose_power() {
    local child
    child=$(show_process)
    kill -KILL "$pid"
    wait "$pid" || true
    pid=
    # The show does not outlive its supervisor.
    await eval "! grep -qs '^State:.[RSD]' /proc/$child/status"
}
is_as_played() {
    check is /deck/1/scene a
    check is /deck/2/scene b
    check is /deck/3/scene none
    check is /status/selected 2
    check is /deck/2/opacity 0.25
    check is /deck/2/blend add
    check is /deck/2/layer/m/physarum/palette "#123456 #abcdef"
    check is /deck/2/layer/m/blur/amount 0.125
    check is /deck/1/macro/3 0.75
    check is /master/brightness 1
    check is /tempo/bpm 133
    check is /tempo/source manual
    check is /projector/flip both
}

mkdir "$work/set"
for name in a b c; do
    flat_scene "#0a0" >"$work/set/$name.yaml"
done
settings=$XDG_CONFIG_HOME/myxo/settings.yaml
mkdir -p "${settings%/*}"
echo "projector: {flip: both}" >"$settings"
checkout=$PWD
cd "$work"
start set --headless --size 32x18 --audio none --set /master/brightness=0.5 --set /master/flash_limit=off
send /deck/2/scene s b
send /deck/2/select
send /deck/2/opacity f 0.25
send /deck/2/blend s add
send /deck/2/edit/add_effect s m/blur
send /deck/2/layer/m/blur/amount f 0.125
send /deck/2/layer/m/physarum/palette s "#123456 #abcdef"
send /deck/1/macro/3 f 0.75
send /master/brightness f 1
send /tempo/bpm f 133
await_kept /tempo/bpm
frame=$(ask /status/frame)

# Files that were broken or removed since the start do not keep it off the wall.
echo "layers: [" >set/a.yaml
await logged "a.yaml was not reloaded"
mv set/b.yaml b.yaml
echo "audio: {gaet: 1}" >>"$settings"
suffer KILL
is_as_played
check answers /status/frame "> $frame"
suffer KILL
suffer ABRT
is_as_played
check is /master/flash_limit 0
await_kept '"crashes": {"a": 1, "b": 1}'
lose_power
flat_scene "#0a0" >set/a.yaml
mv b.yaml set
expect 0 "played" --headless --size 16x9 --audio none --osc-port 0 --panel-port 0 --duration 0.1

# As after a reboot and that start without --resume, from another folder.
# That abort still counts against a and b.
cd /
RESTARTS=0
start --resume --headless --size 32x18 --audio none
is_as_played
check is /master/flash_limit 1
suffer ILL # AddressSanitizer would turn a SEGV into an exit
check logged "b was playing at two crashes"
check is /deck/1/scene a
check is /deck/2/scene c
check is /deck/2/opacity 0.25
check is /deck/2/layer/m/physarum/palette "#0a0 #0a0"
send /deck/1/next
await is /deck/1/scene c
send /deck/1/scene s b
await logged "save its file to try it again"
touch "$work/set/b.yaml"
await logged "reloaded $work/set/b.yaml"
send /deck/1/scene s b
await is /deck/1/scene b
await_kept '"crashes": {}'
suffer STOP
suffer STOP
check logged "the show hung"
check is /deck/1/scene b
check is /deck/2/scene c
send /tempo/bpm f 134
await_kept '"/tempo/bpm": .134'
check grep -q '"crashes": {}' "$XDG_STATE_HOME/myxo/show.json"

# A clean quit forgets a crash.
suffer ABRT
await_kept '"crashes": {"'
stop
RESTARTS=0
start --resume --headless --size 32x18 --audio none
suffer ABRT
check is /deck/1/scene b
check is /deck/2/scene c
stop

# An upgrade replaces the program under a running show. The old one comes back, and finds its files.
mkdir -p "$work"/installed/{bin,share/myxo/scenes}
ln -s "$checkout"/{shaders,mappings,panel} "$work/installed/share/myxo"
cp "$work"/set/{a,b}.yaml "$work/installed/share/myxo/scenes"
cp "$MYXO" "$work/installed/bin/myxo"
RESTARTS=0
MYXO=$work/installed/bin/myxo start a --headless --size 32x18 --audio none
rm "$work/installed/bin/myxo"
cp /bin/false "$work/installed/bin/myxo"
suffer KILL
send /deck/2/scene s b
await is /deck/2/scene b
stop

quick=(--headless --size 16x9 --audio none --osc-port 0 --panel-port 0 --duration 0.1)
echo '{"format": 1, "decks": [7, {"scene": 3}], "values": {"/*/*": {}}, "selected": 99}' >"$XDG_STATE_HOME/myxo/show.json"
expect 0 "played" --resume "$work/set" "${quick[@]}"
echo '{"format": 1, "dec' >"$XDG_STATE_HOME/myxo/show.json"
expect 0 "show.json is damaged" --resume "$work/set" "${quick[@]}"
echo '{"format": 2}' >"$XDG_STATE_HOME/myxo/show.json"
expect 0 "is from a newer myxo" --resume "$work/set" "${quick[@]}"

# Nobody reads the log, and its pipe is full.
RESTARTS=0
mkfifo "$work/pipe"
exec 3<>"$work/pipe"
"$MYXO" "$work/set" "${quick[@]}" --duration 600 2>&3 &
pid=$!
while read -r -u 3 line && [[ $line != *"panel: http"* ]]; do
    [[ ! $line =~ UDP\ port\ ([0-9]+) ]] || port=${BASH_REMATCH[1]}
done
await answers /status/frame '> 0'
dd if=/dev/zero of="$work/pipe" oflag=nonblock status=none 2>/dev/null || true
send /no/such/address
await_frames 120
check is /status/restarts 0
stop
