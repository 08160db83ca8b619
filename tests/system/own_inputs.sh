#!/usr/bin/env bash
# No command writes over a file that it reads.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

mine=$XDG_CONFIG_HOME/myxo/scenes
mkdir -p "$mine" "$work/in"
cp tests/shaders/imported.fs tests/shaders/red-over-blue.png "$work/in"
cp "$(fc-match --format '%{file}' sans)" "$work/in/font.ttf"
cd "$work/in"
for name in first second late saved restarted 00002; do
    cp red-over-blue.png $name.png
done
ffmpeg -nostdin -loglevel error -f lavfi -i testsrc=size=32x18:duration=0.2 -f lavfi -i sine=duration=0.2 clip.mp4
tone tone.mp4 70 0.2 -f wav
shows() {
    echo "layers: {p: {chain: {image: {file: $1}}}}"
}
shows first.png >first.yaml
shows second.png >second.yaml
shows 00002.png >numbered.yaml
shows "$PWD/late.png" >"$mine/late.yaml"
echo "scenes: [first, second]" >set.yaml
echo "layers: {v: {chain: {video: {file: clip.mp4}}}}" >clip.yaml
echo "layers: {t: {chain: {text: {font: font.ttf}}}}" >text.yaml
{ shows first.png && echo "timeline: [{to: /deck/2/scene, keys: {0.2: late}}]"; } >cues.yaml
sha256sum "$PWD"/* >"$work/sums"

is_unharmed() {
    check sha256sum --check --quiet "$work/sums"
    check [ -z "$(find "$work" -name 'unfinished-*')" ]
}

# refused INPUT OUTPUT ARGUMENT...
refused() {
    expect 1 "$1, which would be lost" render --size 16x9 -o "$2" "${@:3}"
    [[ $2 = *%* ]] || check logged "${2#./} is the input"
    is_unharmed
}

# The same, by way of a symbolic link with that ending.
refused_as() {
    ln -sf "$PWD/$2" "$work/link.$1"
    refused "$2" "$work/link.$1" "${@:3}"
}

ln first.png "$work/hard.png"
refused first.png "$work/hard.png" first.yaml
refused second.png ../in/second.png set.yaml
refused red-over-blue.png red-over-blue.png imported.fs
refused clip.mp4 ./clip.mp4 clip.yaml
refused tone.mp4 ./tone.mp4 first.yaml --audio tone.mp4
refused 00002.png %05d.png numbered.yaml
refused late.png late.png cues.yaml --frames 30
refused_as mp4 late.png cues.yaml --frames 30
refused_as png set.yaml set.yaml
refused_as mp4 imported.fs imported.fs
refused_as png font.ttf text.yaml

# Any other file is replaced, and keeps its links and its mode.
echo old >"$work/old.mp4"
chmod 600 "$work/old.mp4"
ln -sf old.mp4 "$work/link.mp4"
expect 0 "" render first.yaml --size 16x9 --frames 2 -o "$work/link.mp4"
check ffprobe -loglevel error "$work/old.mp4"
check [ "$(stat -c %a "$work/old.mp4")" = 600 ]

# shellcheck disable=SC2094 # which is the mistake that it must refuse
! "$MYXO" clip.yaml --headless --size 16x9 --duration 0.1 --share - >>clip.mp4 2>"$log" || fail "it shared"
check logged "standard output is the input $PWD/clip.mp4"

# A night that cues a scene from outside its set, has a scene saved, and restarts with another.
cp first.yaml night.yaml
start night.yaml clip.yaml --headless --size 16x9 --audio none --record clip.mp4 --journal first.png
await logged "recording: writing clip-2.mp4"
await logged "journal: writing first-2.png"
send /deck/2/scene s late
await is /deck/2/scene late
shows saved.png >night.yaml
await logged "reloaded night.yaml"
await_frames 20
shows "$PWD/restarted.png" >"$mine/new.yaml"
kill -KILL "$(show_process)"
await has_restarted 1
send /deck/3/scene s new
await is /deck/3/scene new
RESTARTS=1 stop
is_unharmed

cd "$work"
for name in clip.mp4 late.png saved.png restarted.png; do
    refused $name in/$name in/first-2.png --frames 1
done
refused first-2.png in/first-2.png in/first-2.png
cp in/clip.mp4 sound.mp4
refused sound.mp4 ./sound.mp4 in/first-2.png --audio sound.mp4
check cmp in/clip.mp4 sound.mp4
expect 0 "" render in/first-2.png --frames 1 -o sound.mp4
! cmp -s in/clip.mp4 sound.mp4 || fail "a file that is no input was not replaced"
