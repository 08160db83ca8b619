#!/usr/bin/env bash
# Pictures and text: as users save them, broken, and changed while the show plays.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

folder="$work/my gig"
mkdir "$folder"

# picture FILE FILTER [FFMPEG_OPTION...]
picture() {
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "$2" -frames:v 1 "${@:3}" "$folder/$1"
}
scene() {
    echo "layers: {a: {chain: {$1}}}" >"$folder/s.yaml"
}
# draw NODE [OPTION...]
draw() {
    scene "$1"
    expect 0 "" render "$folder/s.yaml" -o "$work/x.png" --size 160x90 --frames 2 \
        --set /master/effect/bloom/amount=0 "${@:2}"
}
# seen CHANNEL WIDTH:HEIGHT:X:Y 'COMPARISON'
seen() {
    ffmpeg -nostdin -loglevel error -y -i "$work/x.png" -vf "crop=$2" "$work/part.png"
    holds "$(mean_of "$1" -i "$work/part.png") $3"
}
refuses() {
    scene "$1"
    expect 1 "$2" check "$folder/s.yaml"
}

# A square: red, with a blue quarter at the upper left.
flag='color=0xc00000:64x64,format=rgb24,drawbox=0:0:32:32:0x0000c0:fill'
picture plain.png "$flag"
picture deep.png "$flag" -pix_fmt rgba64be
picture Photo.JPG "$flag" -q:v 2 -pix_fmt yuvj444p
cp "$folder/Photo.JPG" "$folder/misnamed.png"
for file in plain.png deep.png Photo.JPG misnamed.png; do
    draw "image: {file: $file, brightness: 1}"
    check seen b 30:30:40:5 '> 188'
    check seen b 30:30:40:5 '< 196'
    check seen r 30:30:40:55 '> 188'
    check seen r 30:90:0:0 '== 0'
done
draw "image: {file: plain.png, fit: fill}"
check seen b 70:40:0:0 '> 160'
draw "image: {file: plain.png, fit: tile}"
check seen r 30:90:0:0 '> 160'

# A phone held upright notes a quarter turn clockwise.
{
    printf '\xff\xd8\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01'
    printf '\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00'
    tail -c +3 "$folder/Photo.JPG"
} >"$folder/phone.jpg"
draw "image: {file: phone.jpg}"
check seen b 30:30:90:5 '> 160'

picture logo.png 'color=black:32x64,format=rgba,pad=64:64:color=black@0'
draw "image: {file: logo.png, stencil: on, color: '#0f0'}"
check seen g 30:90:40:0 '> 220'
check seen g 70:90:85:0 '== 0'

picture printed.jpg 'color=black:32x32,pad=64:64:16:16:white' -q:v 2
draw "image: {file: printed.jpg, stencil: on}"
check seen g 30:30:65:30 '> 220'
check seen g 160:18:0:0 '== 0'
{ head -c 2 "$folder/Photo.JPG" && printf '\0\0' && tail -c +3 "$folder/Photo.JPG"; } >"$folder/stray.jpg"
picture woven.png "$flag" -pix_fmt rgb48be -flags +ildct
for file in stray.jpg woven.png; do
    draw "image: {file: $file}"
    check seen b 30:44:40:0 '> 160'
    check seen r 30:44:40:46 '> 160'
done

picture wide.png color=red:16386x2
picture wide.jpg color=red:16386x16
head -c 100 "$folder/plain.png" >"$folder/cut.png"
head -c -20 "$folder/Photo.JPG" >"$folder/cut.jpg"
echo "<svg/>" >"$folder/drawing.svg"
mkfifo "$folder/pipe.png"
refuses "image: {file: gone.png}" "s.yaml: the picture $folder/gone.png cannot be shown: there is no such file"
refuses "image: {file: wide.png}" "16386x2, over the limit of 16384"
refuses "image: {file: wide.jpg}" "over the limit of 16384"
refuses "image: {file: cut.png}" "damaged PNG"
refuses "image: {file: cut.jpg}" "damaged JPEG"
refuses "image: {file: drawing.svg}" "neither PNG nor JPEG"
refuses "image: {file: pipe.png}" "not a plain file"
expect 1 "a layer would be missing" render "$folder/s.yaml" -o "$work/x.png" --size 16x9 --frames 1

draw "text: {text: L, size: 100}"
check seen r 8:30:67:25 '> 200' # its stem
check seen r 16:30:84:20 '== 0'
draw "text: {text: 'A name that is far too long for one line of the frame', wrap: off}"
check seen r 160:10:0:40 '> 10'
check seen r 8:90:0:0 '== 0'
draw "text: {text: \"I\\nI\", size: 40}"
check seen r 4:10:78:22 '> 200'
check seen r 4:10:78:58 '> 200'
draw "text: " --set "/deck/1/layer/a/text/text=Zoë %s%n \$(touch $work/ran) <b>"
check [ ! -e "$work/ran" ]
cp "$(fc-match --format '%{file}' 'DejaVu Serif:bold')" "$folder/own.ttf"
draw "text: {font: own.ttf}"
cp "$work/x.png" "$work/own.png"
draw "text: {font: 'dejavu serif:bold'}"
check cmp "$work/x.png" "$work/own.png"
refuses "text: {font: Nonesuch-Grotesk}" "the font 'Nonesuch-Grotesk' is not installed"
refuses "text: {text: \"\\U0010FFF0\"}" "has no '"
refuses "text: {font: gone.ttf}" "there is no font file"
cp "$folder/plain.png" "$folder/fake.ttf"
refuses "text: {font: fake.ttf}" "not a font"
refuses $'text: {text: caf\xe9}' UTF-8

# Live, each gets a message and the show goes on.
echo "layers: {a: {chain: {image: {file: late.png}}}, b: {chain: {text: {font: Nonesuch}}}}" >"$folder/s.yaml"
start "$folder/s.yaml" --headless --size 64x36 --audio none
await logged "there is no such file"
await logged "is not installed"
cp "$folder/cut.png" "$folder/late.png"
await logged "damaged PNG"
send /deck/1/layer/b/text/text s $'caf\xe9'
await logged "not valid UTF-8"
send /deck/1/layer/b/text/text s "DJ Zoë"
await is /deck/1/layer/b/text/text "DJ Zoë"
send /deck/1/layer/b/text/text i 808
await is /deck/1/layer/b/text/text 808
await_frames 10
stop
