#!/usr/bin/env bash
# A disk that is really full, then read-only. It runs in a mount namespace of its own.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

home=$work/home
mkdir "$home"
mount -t tmpfs -o size=256k none "$home"
trap '[ -z "$pid" ] || kill -KILL "$pid"; umount --lazy "$home"; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$home/config XDG_STATE_HOME=$home/state
settings=$XDG_CONFIG_HOME/myxo/settings.yaml
mkdir -p "${settings%/*}"
echo "projector: {gamma: 1.5}" | tee "$settings" >"$work/settings.yaml"
flat_scene "#0a0" >"$work/a.yaml"

play_and_save() {
    start "$work/a.yaml" --headless --size 32x18 --audio none
    send /deck/1/snapshot
    send /projector/gamma f 0.75
    await logged "$1"
    await_frames 400 # through the settings' save, a write for --resume, and some retries
    check [ "$(grep -c "$1" "$log")" = 1 ]
    check cmp "$settings" "$work/settings.yaml"
}

cat /dev/zero >"$home/filler" 2>/dev/null || true
play_and_save "No space left on device"
await [ "$(find "$home" -type f ! -name '*.saving' ! -name show.lock | sort | xargs)" = "$settings $home/filler" ]
log=$work/render.log expect 1 "No space left" render "$work/a.yaml" --size 32x18 --frames 1 -o "$home/picture.png"
check [ ! -e "$home/picture.png" ]
rm "$home/filler"
await grep -q "gamma: 0.75" "$settings"
await compgen -G "$XDG_CONFIG_HOME/myxo/scenes/*.yaml"
stop
check [ -z "$(find "$home" -name '*.saving')" ]

# Waiting saves outlive a kill, and meet an edit that was made meanwhile.
chmod 600 "$settings"
cat /dev/zero >"$home/filler" 2>/dev/null || true
start "$work/a.yaml" --headless --size 32x18 --audio none
send /projector/gamma f 1.25
await logged "No space left"
send /deck/1/snapshot
await eval 'ask /deck/1/note | grep -q "not saved yet"'
echo "audio: {trim: 2}" >>"$settings"
await is /audio/trim 2
check is /projector/gamma 1.25
kill -KILL "$(show_process)"
await has_restarted 1
await eval 'send /deck/2/scene i 2 && is /deck/2/scene a-3'
send /projector/top_left ff 0.125 1
check is /projector/gamma 1.25
rm "$home/filler"
RESTARTS=1 stop
check [ "$(grep -oE "gamma: 1.25|trim: 2|0.125" "$settings" | wc -l)" = 3 ]
check [ "$(stat -c %a "$settings")" = 600 ]
expect 0 "" check "$XDG_CONFIG_HOME/myxo/scenes/a-3.yaml"

# A recording and a journal each stop with one message.
mount -o remount,size=2m "$home"
XDG_STATE_HOME=$work/state start veins --headless --size 320x180 --audio none --record "$home/a.mkv" --journal "$home/a.myxo"
await logged "a.mkv ends here: No space left on device"
await logged "journal: cannot write"
await is /record/enabled 0
await_frames 30
stop
check [ "$(grep -c "No space left" "$log")" = 2 ]
expect 0 "" render "$home/a.myxo" --frames 5 -o "$work/a.png"
rm "$home"/a.*

cp "$work/settings.yaml" "$settings"
mount -o remount,ro "$home"
play_and_save "Read-only file system"
stop
check logged "settings.yaml was never saved"
expect 1 "" doctor "$work/a.yaml" --audio none --osc-port 0 --panel-port 0
check grep -q "PROBLEM  folders" "$work/out"
