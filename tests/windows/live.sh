#!/usr/bin/env bash
# A show from a double click to its end: OSC, the panel, a saved scene, a recording, a kill and a hang.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh
# shellcheck source=tests/support/wine.sh
source tests/support/wine.sh

# on_screen 'R G B'
on_screen() {
    near "$1" 12 "$(color_at 700:400 -f x11grab -draw_mouse 0 -i "$DISPLAY")"
}
has_no_show() {
    [ -z "$(show_process)" ]
}
# solid FILE COLOR
solid() {
    echo "layers: {a: {chain: {solid: {color: '$2'}}}}" | save_as_on_windows "$1"
}

# Wine hands a link to this machine's xdg-open.
mkdir "$work/bin"
printf '#!/bin/sh\necho "$@" >"%s/opened"\n' "$work" >"$work/bin/xdg-open"
chmod +x "$work/bin/xdg-open"
PATH=$work/bin:$PATH wine cmd /c "Start myxo.cmd" >"$log" 2>&1 </dev/null &
pid=$!
port=8000
await grep -qsx http://localhost:8001/panel/ "$work/opened"
await answers /status/frame '> 0'
check curl --fail --silent --output /dev/null http://localhost:8001/panel/
quit_window
! logged "Press any key" || fail "the console stays open after a clean end"

mkdir -p scènes
solid scènes/red.yaml '#c00000'
solid scènes/blue.yaml '#0000c0'
printf '%s\n' 'scenes:' '  - scènes\red.yaml' '  - .\scènes\blue' | save_as_on_windows "night 1.yaml"
echo "controls: [{osc: /fader, to: /master/brightness}]" | save_as_on_windows pad.yaml
echo "record_folder: $(windows_path takes)" | save_as_on_windows "$app_data/Roaming/myxo/settings.yaml"
tone "$work/tone.wav" 70 10
start "$(windows_path "night 1.yaml")" --mapping '.\pad.yaml' --audio "$(windows_path "$work/tone.wav")" \
    --size 160x90 --journal 'takes\night.myxo' --set /master/effect/bloom/amount=0 --set /deck/1/transition=cut
await on_screen '192 0 0'
await answers /audio/bass '> 0.7'
send /fader f 0
await on_screen '0 0 0'
send /master/brightness f 1
await on_screen '192 0 0'

solid scènes/red.yaml '#00c000'
await logged "reloaded"
await on_screen '0 192 0'

(cd "$checkout" && PANEL=$(grep -o 'http://localhost.*' "$log") node --test-reporter=spec tests/browser/on_windows.js)
await on_screen '0 0 192'
check test -f "$app_data/Roaming/myxo/scenes/Zoë's blue.yaml"
check test -f "$app_data/Roaming/myxo/media/Zoë.png"

send /record/enabled i 1
await logged "recording"
await_frames 120
send /record/enabled i 0
await eval "convert -i takes/*.mkv -f null - && ! pgrep --full 'myxo-media.exe record' >/dev/null"
check near '0 0 192' 12 "$(color_at 80:45 -i takes/*.mkv)"
check [ "$(ffprobe -loglevel error -show_entries stream=codec_name -of csv=p=0 takes/*.mkv | xargs)" = "h264 aac" ]

kill -KILL "$(show_process)"
await has_restarted 1
check is /deck/1/scene "Zoë's blue"
await on_screen '0 0 192'
frozen=$(show_process)
kill -STOP "$frozen"
await logged "the show hung"
kill -CONT "$frozen" 2>/dev/null || true
await has_restarted 2
await on_screen '0 0 192'
RESTARTS=2 quit_window
check test -f "$app_data/Local/myxo/show.json"

start --resume
check is /deck/1/scene "Zoë's blue"
kill -KILL "$pid"
await has_no_show
pid=

# Linux replays that night, without its files.
cp takes/night.myxo "$work"
rm -r scènes takes "night 1.yaml" pad.yaml
cd "$work"
MYXO=$LINUX_MYXO expect 0 "" render night.myxo --fps 4 --size 160x90 -o drawn/%03d.png
check [ "$(color_runs | tr -d 0-9 | tr -s rgb | tail -c 3)" = rgb ]
