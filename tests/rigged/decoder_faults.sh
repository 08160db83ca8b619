#!/usr/bin/env bash
# A decoder that crashes or hangs costs its own layer, and a clip loops in one process.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh

cd "$work"
mkdir -p "$XDG_CONFIG_HOME/myxo"
echo "record_folder: $work/shots" >"$XDG_CONFIG_HOME/myxo/settings.yaml"
# clip FILE COLOR
clip() {
    convert -f lavfi -i "color=$2:size=32x18:duration=0.2" -pix_fmt yuv420p "new-$1"
    mv "new-$1" "$1"
}
clip faulty.mp4 0xc00000
clip sound.mp4 0x0000c0
cat >two.yaml <<END
layers:
  faulty: {chain: {video: {file: faulty.mp4, brightness: 1}}}
  sound: {blend: add, chain: {video: {file: sound.mp4, brightness: 1}}}
END

decoder_of() {
    pgrep --parent "$(show_process)" --full "myxo-media clip .*$1"
}
shot_is_saved() {
    grep -q "screenshot: .*shots" <(tail -n "+$1" "$log")
}
sees() {
    rm -rf shots
    local next_line=$(($(wc -l <"$log") + 1))
    send /record/screenshot
    await shot_is_saved $next_line
    near "$1" 6 "$(color_at 16:9 -i shots/*.png)"
}

start two.yaml --headless --size 32x18 --audio none --set /master/effect/bloom/amount=0
await sees "192 0 192"
first=$(decoder_of sound.mp4)

kill -STOP "$(decoder_of faulty.mp4)"
await logged "faulty.mp4 cannot be played: myxo-media has stalled"
await decoder_of faulty.mp4 >/dev/null
await sees "192 0 192"

ulimit -c 0
kill -SEGV "$(decoder_of faulty.mp4)"
await logged "faulty.mp4 cannot be played: myxo-media has crashed"

rm faulty.mp4
await sees "0 0 192"
clip faulty.mp4 0x00c000
await sees "0 192 192"

check [ "$(decoder_of sound.mp4)" = "$first" ]

# No decoder outlives the show.
is_gone() {
    [[ $(ps -o state= -p "$1") != [RSD]* ]]
}
kill -KILL "$(show_process)"
await is_gone "$first"
await has_restarted 1
RESTARTS=1 stop

# A thousand wrong bytes, in each kind of codec.
for file in noisy.{mp4,webm,mpg,gif,mov}; do
    convert -f lavfi -i testsrc2=size=160x90:duration=2 -bsf:v noise=200 "$file"
    for way in off on; do
        scene_of "video: {file: $file, backwards: $way}"
        status=0
        "$MYXO" render scene.yaml --size 32x18 --fps 2 --frames 6 -o noisy.png 2>"$log" || status=$?
        [ $status = 0 ] || logged "cannot be played" || fail "status $status for $file"
    done
done
