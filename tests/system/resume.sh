#!/usr/bin/env bash
# --resume brings the last show's flags back, from any folder.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
state=$XDG_STATE_HOME/myxo/show.json

mkdir "$work/gig"
cd "$work/gig"
flat_scene "#0a0" >green.yaml
echo "controls: [{osc: /knob, to: /master/brightness}, {osc: /mute, to: /audio/input, value: none}]" >pad.yaml
tone bass.wav 80 2
start green.yaml --headless --size 48x26 --quality 0.5 --audio bass.wav --mapping pad.yaml \
    --journal night.myxo --record take.mkv --set /tempo/bpm=99 --duration 600
await answers /record/seconds '>= 1'
stop
check [ "$(stat --format %a "$state")" = 600 ] # it may hold a stream's key
cksum night.myxo take.mkv >"$work/sums"

cd /
start --resume
check logged "playing 48x26"
check is /tempo/bpm 99
await answers /audio/bass '> 0.5'
send /knob f 0.25
await is /master/brightness 0.25
await [ -s "$work/gig/night-2.myxo" ]
await [ -s "$work/gig/take-2.mkv" ]
send /record/enabled i 0
send /mute f 1
await is /audio/input none
stop
check diff "$work/sums" <(cd "$work/gig" && cksum night.myxo take.mkv)
! grep -E -- '--(duration|set|resume)' "$state" || fail "those are for one start"

# What a hand changed since then comes before a flag that is brought back, and after one that is given.
start --resume --size 32x18 --forget journal
check logged "playing 32x18"
check is /audio/input none
check is /record/enabled 0
# They last through a restart, though they are recalled once and are on no command line.
! grep -qa pad.yaml "/proc/$(show_process)/cmdline" || fail "a stream's key would show there too"
kill -KILL "$(show_process)"
await has_restarted 1
send /knob f 0.5
await is /master/brightness 0.5
check [ "$(grep -c "with the last show's" "$log")" = 1 ]
RESTARTS=1 stop
check [ ! -e "$work/gig/night-3.myxo" ]
start --resume --audio "$work/gig/bass.wav"
await answers /audio/bass '> 0.5'
stop

# A second myxo leaves the checkpoint to the show, through a restart and whichever ends first.
flat_scene "#a00" >"$work/red.yaml"
second=("$work/red.yaml" --headless --size 16x9 --audio none --osc-port 0 --panel-port 0)
start --resume
kill -KILL "$(show_process)"
await has_restarted 1
await grep -q green.yaml "$state"
log=$work/second expect 0 "--resume will bring back that show" "${second[@]}" --duration 0.1
check [ "$(grep -c "another myxo" "$work/second")" = 1 ]
check [ "$(jq -r '.decks[0].scene' "$state")" = green ]
"$MYXO" "${second[@]}" --duration 300 2>"$work/later" &
later=$!
await grep -qs "playing 16x9" "$work/later"
kill -KILL "$pid"
wait "$pid" || true
start --resume
check is /deck/1/scene green
! logged "another myxo" || fail "the lock outlived the show"
stop
kill -TERM $later
wait $later
check [ "$(jq -r '.decks[0].scene' "$state")" = green ]

quick=(--resume --osc-port 0 --panel-port 0 --duration 0.1)
rm "$work/gig/bass.wav"
expect 0 "the last show also had --audio, but $work/gig/bass.wav is gone" "${quick[@]}" --audio-channels 1 --set /audio/input=none
expect 0 "--forget: colour is no flag" "${quick[@]}" --forget colour --audio none
expect 2 "--forget is for --resume" --forget lan

# A size belongs to its kind of window.
jq '.flags = ["--windowed", "--size=32x18"]' "$state" >"$work/edited"
mv "$work/edited" "$state"
expect 0 "playing 1280x720" "${quick[@]}" --headless --audio none

# Older checkpoints hold only names. Nor does a wrong value keep the show off the wall.
jq '.flags = ["--headless", "--display", "--size=huge", "--help", 7]' "$state" >"$work/edited"
mv "$work/edited" "$state"
expect 0 "the last show also had --display, but myxo 0.1 did not keep its value" "${quick[@]}" --audio none
check logged "playing 1280x720"
