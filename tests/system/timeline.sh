#!/usr/bin/env bash
# A set with a timeline and its music, rendered and live.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
cd "$work"

echo "layers: {m: {chain: {solid: {color: '#000'}}}}" >dark.yaml
echo "layers: {m: {chain: {solid: {color: '#c00'}}}}" >red.yaml
echo "layers: {m: {chain: {clock: {node: clock.fs}}}}" >shader.yaml
echo "layers: {m: {chain: {video: {file: clock.mkv}}}}" >clip.yaml
echo '/*{"INPUTS": []}*/ void main() { gl_FragColor = vec4(0, TIME / 20.0, 0, 1); }' >clock.fs
ffmpeg -nostdin -loglevel error -f lavfi -i "color=s=32x18:r=10:d=20,format=gbrp,geq=r=0:b=0:g=255*T/20" -c:v ffv1 clock.mkv
# A click at 1.25 s, which is beat 2.
ffmpeg -nostdin -loglevel error -f lavfi -i "aevalsrc=sin(6000*t)*between(t\,1.25\,1.3):s=48000:d=2" click.wav
cat >demo.yaml <<EOF
scenes: [dark, red]
music: {file: click.wav, bpm: 120, first_beat: 0.25}
timeline:
  - {to: /deck/1/transition, keys: {0: cut}}
  - {to: /deck/1/scene, keys: {0: dark, 2: red}}
EOF
cat >clocks.yaml <<EOF
scenes: [dark, shader, clip]
music: {bpm: 60}
length: 1000
timeline:
  - {to: /deck/1/transition, keys: {0: cut}}
  - {to: /master/effect/bloom/amount, keys: {0: 0}}
  - {to: /deck/1/scene, keys: {3: shader, 100: clip}}
EOF

# cut_and_click FILE   When it turns red, when its sound begins, and its length.
cut_and_click() {
    ffmpeg -nostdin -i "$1" -vf blackdetect=d=0:pix_th=0.05 -af silencedetect=d=0.05 -f null - 2>&1 |
        sed -n 's/.*black_end:\([0-9.]*\).*/\1/p; s/.*silence_end: \([0-9.]*\).*/\1/p' |
        awk 'NR <= 2 { printf "%.2f ", $1 }'
    ffprobe -v error -select_streams v -count_frames -show_entries stream=nb_read_frames -of csv=p=0 "$1"
}

expect 0 "" check demo.yaml clocks.yaml
echo "{scenes: [dark], music: clock.mkv}" >mute.yaml
expect 1 "cannot play" check mute.yaml
expect 0 "" render demo.yaml --size 32x18 -o whole.mp4
check [ "$(cut_and_click whole.mp4)" = "1.25 1.25 120" ]
expect 0 "" render demo.yaml --size 32x18 --from 1 -o part.mp4
check [ "$(cut_and_click part.mp4)" = "0.25 0.25 60" ]
expect 0 "" render demo.yaml --size 32x18 --set /timeline/beat=1 -o sought.mp4
check [ "$(cut_and_click sought.mp4)" = "0.50 0.50 75" ]
expect 0 "" render demo.yaml --size 32x18 --first-beat 0.75 --set /tempo/bpm=240 -o moved.mp4
check [ "$(cut_and_click moved.mp4)" = "1.25 1.25 120" ]
expect 1 "the timeline ends at 2.0 s" render demo.yaml --from 3 -o late.mp4
expect 2 "the set has no timeline" render dark.yaml --set /timeline/beat=1 -o none.png
expect 2 "--from: the set has no timeline" play dark.yaml --headless --from 1:00

# A shader's time and a clip count from their cues.
shows_seconds() {
    holds "($(mean_of g -i "$1") / 255 * 20 - $2) ^ 2 < 0.03"
}
expect 0 "" render clocks.yaml --size 32x18 --fps 10 --seconds 7 -o played.png
check shows_seconds played.png 4
expect 0 "" render clocks.yaml --size 32x18 --set /timeline/beat=12 --frames 3 -o sought.png
check shows_seconds sought.png 9
expect 0 "" render clip.yaml --size 32x18 --fps 10 --seconds 8.1 --set /master/effect/bloom/amount=0 -o played.png
expect 0 "" render clocks.yaml --size 32x18 --set /timeline/beat=108 --frames 3 -o sought.png
check holds "$(mean_of g -i sought.png) > 50 && ($(mean_of g -i sought.png) - $(mean_of g -i played.png)) ^ 2 < 5"

expect 0 "playing click.wav with the timeline" play demo.yaml --headless --size 32x18 --osc-port 0 --panel-port 0
check logged "the timeline ends at 2.0 s"
rm click.wav
expect 0 "the timeline plays without it" play demo.yaml --headless --size 32x18 --osc-port 0 --panel-port 0

# A scrub backwards takes a shader's time back, and a restart keeps the place.
start clocks.yaml --headless --size 32x18 --audio none --from 15 --journal night.myxo
send /timeline/playing F
send /timeline/beat f 9
await is /timeline/beat 9
await_frames 20
send /record/screenshot
await logged ".png"
check shows_seconds "$(grep -o '/[^ ]*\.png' "$log")" 6
await grep -qs '"seconds": 9.0' "$XDG_STATE_HOME/myxo/show.json"
kill -KILL "$(show_process)"
await has_restarted 1
check is /timeline/beat 9
check is /timeline/playing 0
cp "$XDG_STATE_HOME/myxo/show.json" "$work/cut-off.json"
RESTARTS=1 stop

# After a clean end --resume starts it over, and after a power cut it goes on.
start --resume --forget journal
check is /timeline/playing 1
stop
cp "$work/cut-off.json" "$XDG_STATE_HOME/myxo/show.json"
start --resume --forget journal
check is /timeline/beat 9
stop
