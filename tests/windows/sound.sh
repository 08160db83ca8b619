#!/usr/bin/env bash
# WASAPI, which Wine passes on to the rig's sound server.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/sound.sh
source tests/support/sound.sh
# shellcheck source=tests/support/wine.sh
source tests/support/wine.sh

plug_output desk Desk
plug_input line "Zoë Line In" desk
make_default source line
expect 0 "" list devices
for name in default monitor "Zoë Line In" "Monitor of .*Desk"; do
    check grep -q "$name" "$work/out"
done

tone "$work/low.wav" 70 100
tone "$work/high.wav" 9000 100 -af 'pan=stereo|c0=0*c0|c1=c0'
flat_scene '#800' >flat.yaml
start flat.yaml --windowed --size 32x18 --audio "Line In" --audio-channels 2
await logged "audio: listening to"
check is /audio/level 0
play_on desk "$work/high.wav"
hears_only high band/15 bass mid
kill $!
quit_window
expect 1 "" doctor flat.yaml --audio "no such thing"
check grep -q "no input is named 'no such thing'" "$work/out"

# A file is played aloud, at another rate than the output's, and Linux hears it there.
ffmpeg -nostdin -loglevel error -i "$work/low.wav" -ar 22050 -ac 1 aloud.flac
start flat.yaml --windowed --size 32x18 --audio aloud.flac
await logged "playing the file on a loop"
check eval '! logged unheard'
is_low_tone_heard() {
    ffmpeg -nostdin -loglevel error -y -f pulse -i rig.monitor -t 2 "$work/heard.wav"
    "$LINUX_MYXO" analyze "$work/heard.wav" |
        awk 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } END { exit !($at["bass"] > 0.5 && $at["high"] < 0.1) }'
}
await is_low_tone_heard
quit_window
