#!/usr/bin/env bash
# A picture or a clip plays as a scene: alone, in a set and in a folder.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

mkdir -p "$work/gig" "$XDG_CONFIG_HOME/myxo/scenes"
cp tests/shaders/{imported.fs,red-over-blue.png} "$work/gig"
echo "record_folder: $work/shots" >"$XDG_CONFIG_HOME/myxo/settings.yaml"
cd "$work"

# square COLOUR FILE [FFMPEG_OPTION...]
square() {
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "color=$1:64x64:d=0.2" "${@:3}" "file:$2"
}
still() {
    square "$1" "$2" -frames:v 1 -update 1
}
# shows CHANNEL SCENE   A square of 192 in that channel, whole, between black bars.
shows() {
    expect 0 "" render -o x.png --size 128x64 --frames 2 --set /master/effect/bloom/amount=0 -- "$2"
    ffmpeg -nostdin -loglevel error -y -i x.png -vf crop=32:32:48:16 middle.png -vf crop=30:64:0:0 bar.png
    holds "($(mean_of "$1" -i middle.png) - 192) ^ 2 < 25 && $(mean_of "$1" -i bar.png) == 0"
}
# lists 'NAME...' OPERAND...
lists() {
    expect 0 "" list scenes "${@:2}"
    [ "$(cut -f1 out | paste -sd ' ')" = "$1" ]
}

still 0xc00000 logo.png
still 0x0000c0 logo.JPG
square 0x00c000 phone.mp4
square 0x0000c0 Phone.MOV -c:v png
check shows r logo.png
check shows b logo.JPG
check shows g phone.mp4
check shows b Phone.MOV
still 0xc00000 logo.webp
echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' fill='#00c000'/></svg>" >logo.svg
check shows r logo.webp
check shows g logo.svg
for name in "it's \"ours\": #1, {a}.png" " Zoë 🎉 .png" "-null.png" 'a\b %d.png' "~.png" $'two\nlines.png'; do
    cp -- logo.png "$name"
    check shows r "$name"
done
cp phone.mp4 "rtp: take #2.mp4"
check shows g "rtp: take #2.mp4"
cp logo.png $'caf\xe9.png'
expect 1 "rename it" check $'caf\xe9.png'

expect 0 "" check logo.png phone.mp4
expect 0 "" list addresses phone.mp4
check grep -q ^/deck/1/layer/main/video/speed out
expect 1 "there is no file gone.mp4" render gone.mp4 -o x.png
cksum phone.mp4 logo.png >sums
expect 1 "which would be lost" render phone.mp4 -o phone.mp4
expect 1 "which would be lost" render logo.png -o ./logo.png
check cmp sums <(cksum phone.mp4 logo.png)
echo nothing >broken.png
echo "scenes: [logo.png, broken.png]" >set.yaml
expect 1 "broken.png: the picture broken.png cannot be shown" check broken.png
expect 1 broken.png check set.yaml

# A picture takes no scene's name.
cp logo.png veins.png
echo "scenes: [logo.png, veins.png, veins, logo.JPG, phone.mp4]" >set.yaml
check lists "logo.png veins.png veins logo.JPG phone.mp4" set.yaml

# What a folder's scenes and shaders use is no scene, even while a scene is half written.
cp logo.png "gig/it's.png"
cp phone.mp4 gig/loop.mp4
cp logo.png gig/later.png
echo "layers: {v: {chain: {video: {file: ./loop.mp4}}}, i: {chain: {image: {file: 'it''s.png'}}}}" >gig/show.yaml
echo "layers: {i: {chain: {image: {file: later.png" >gig/work.yaml
check lists "show work imported" gig
expect 1 "would be skipped" check gig
rm gig/{work.yaml,later.png}
cp logo.png logo.JPG gig
echo "scenes: [logo.png]" >gig/set.yaml
touch gig/{notes.txt,track.mp3,._logo.png}
check lists "show imported logo.JPG logo.png" gig
expect 0 "" check gig

# Larger than a text may be, and marked so as to be found in a journal.
{ cat logo.png && seq -f PICTURE-BYTES-%g 100000; } >big.png
cp phone.mp4 blob
ln -s blob link.mp4
start gig link.mp4 --headless --size 64x32 --audio none --journal night.myxo --record gig/take.mkv \
    --set /deck/1/transition_beats=0
await answers /record/seconds '>= 1'
send /record/enabled i 0
cp logo.JPG "gig/it's.png"
cp logo.png "$XDG_CONFIG_HOME/myxo/scenes/own.png"
touch gig/download.mp4
await_frames 30
cp big.png gig/show.png
await logged "reloaded gig/show.png"
send /deck/2/scene i 6
await is /deck/2/scene show.png
send /deck/2/scene i 7
await logged "the set has places 1 to 6"
send /deck/2/scene s show
await is /deck/2/scene show
send /deck/2/scene s link
await is /deck/2/scene link.mp4
send /deck/2/opacity f 0
send /deck/1/scene s show.png
await is /deck/1/scene show.png
send /deck/1/layer/main/image/rotation f 90
send /deck/1/snapshot
snapshot=$XDG_CONFIG_HOME/myxo/scenes/show-2.yaml
await [ -s "$snapshot" ]
send /deck/1/edit/add_effect s main/mirror
await ask /deck/1/layer/main/mirror/amount

panel=$(grep -om1 'http://localhost:[0-9]*' "$log")
key=$(curl -sS "$panel/" | jq -r '.MYXO.set[] | select(.name == "logo.png") | .thumbnail')
await eval "curl -sfo thumbnail.jpg $panel/panel/thumbnail/$key && [ -s thumbnail.jpg ]"
check holds "$(mean_of r -i thumbnail.jpg) > 80 && $(mean_of b -i thumbnail.jpg) < 10"
send /record/screenshot
await logged "screenshot: frame"
stop
cp "$log" live.log

check shows r "$snapshot"
check grep -q "rotation: 90" "$snapshot"
! grep -q PICTURE-BYTES night.myxo "$XDG_STATE_HOME/myxo/show.json" || fail "a picture's bytes were kept"
frame=$(sed -n 's/.*screenshot: frame \([0-9]*\) is.*/\1/p' live.log)
expect 0 "" render night.myxo -o x.png --frames $((frame + 1))
check cmp x.png shots/*.png
check holds "$(mean_of r -i x.png) > 80"

cd /
start --resume --forget journal --forget record
check is /deck/1/scene show.png
check is /deck/2/scene link.mp4
check is /deck/1/layer/main/image/rotation 90
check ask /deck/1/layer/main/mirror/amount
stop
