#!/usr/bin/env bash
# Saves that meet the user's own files, another myxo, a hang or a kill.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

own=$XDG_CONFIG_HOME/myxo
small=(--headless --size 32x18 --audio none)
mkdir -p "$own/scenes" "$work/night"
{ echo "title: Green" && flat_scene "#0a0"; } >"$work/night/green.yaml"
echo "# my venue" >"$own/settings.yaml"
chmod 600 "$own/settings.yaml"

# cues PLACE NAME
cues() {
    send /deck/2/scene i "$1"
    is /deck/2/scene "$2"
}

# A file with a typo is in no catalog, and still has its name.
start "$work/night" "${small[@]}" --journal "$work/night.myxo"
echo "layres: {}" | tee "$own/scenes/green-2.yaml" >"$work/typo.yaml"
send /deck/1/snapshot
await is /deck/1/note "saved as green-3"
check cmp "$own/scenes/green-2.yaml" "$work/typo.yaml"
check grep -qx "title: Green 3" "$own/scenes/green-3.yaml"

# A shipped scene's name joins the playing folder like any other.
flat_scene "#00a" >"$work/night/ink.yaml"
await logged "reloaded $work/night/ink.yaml"
check cues 3 ink

# The settings are edited while the show hangs.
await_frames 15
kill -STOP "$(show_process)"
echo "projector: {gamma: 1.25}" >>"$own/settings.yaml"
await has_restarted 1
await is /projector/gamma 1.25
check cues 2 green-3
check cues 3 ink
send /projector/top_left ff 0.125 1
await grep -q "top_left: \[0.125, 1\]" "$own/settings.yaml"
check grep -q "gamma: 1.25" "$own/settings.yaml"
check grep -qx "# my venue" "$own/settings.yaml"
check [ "$(stat -c %a "$own/settings.yaml")" = 600 ]

# A kill comes before the hand has rested.
send /projector/softness f 0.25
await_frames 15
kill -KILL "$(show_process)"
await has_restarted 2
await grep -q "softness: 0.25" "$own/settings.yaml"

# Nothing is written over a mistake, and the change follows once it is mended.
cp "$own/settings.yaml" "$work/sound.yaml"
echo "audio: {" >>"$own/settings.yaml"
await logged "settings.yaml:"
send /audio/trim f 3
await logged "not saved until"
cp "$work/sound.yaml" "$own/settings.yaml"
await grep -q "trim: 3" "$own/settings.yaml"
RESTARTS=2 stop
expect 0 "" render "$work/night.myxo" --fps 1 -o "$work/night.png"
! logged "cut off" || fail "the journal does not hold what came of its saves"

# A named set is closed to new files, but not to snapshots. Two myxos want the same name.
long=$(printf 'n%.0s' {1..250})
flat_scene "#a00" >"$work/$long.yaml"
echo "scenes: [$long.yaml]" >"$work/set.yaml"
log=$work/second.log start "$work/set.yaml" "${small[@]}" --set /deck/1/macro/1=0.25
second=$pid second_port=$port
start "$work/set.yaml" "${small[@]}" --set /deck/1/macro/1=0.75
kill -STOP "$second" "$(pid=$second show_process)" # so that it cannot see the first's file come
send /deck/1/snapshot
port=$second_port send /deck/1/snapshot
await is /deck/1/note "saved as ${long:0:239}-2"
kill -CONT "$(pid=$second show_process)" "$second"
port=$second_port await is /deck/1/note "saved as ${long:0:239}-3"
kill -TERM "$second"
wait "$second"
check grep -q 0.75 "$own/scenes/${long:0:239}-2.yaml"
check grep -q 0.25 "$own/scenes/${long:0:239}-3.yaml"

# A kill comes just after "saved".
send /deck/1/snapshot
await logged "saved $own/scenes/${long:0:239}-4.yaml"
kill -KILL "$(show_process)"
await has_restarted 1
check cues 2 "${long:0:239}-2"
await cues 3 "${long:0:239}-4"

# A show that cannot end by itself takes a change with it, which is not kept quiet.
echo "audio: {" >>"$own/settings.yaml"
await logged "settings.yaml:"
send /audio/trim f 6
await logged "not saved until"
kill -STOP "$(show_process)"
kill -TERM "$pid"
wait "$pid" || true
pid=
check logged "sound check was never saved"
