#!/usr/bin/env bash
# Text in several fonts and in colour, aligned, spaced, outlined and wrapped; and fonts that are broken.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
export FONTCONFIG_FILE=$PWD/tests/support/fonts.conf

scene() {
    echo "layers: {a: {chain: {text: {$1}}}}" >"$work/s.yaml"
}
# draw PARAMETERS [SIZE]
draw() {
    local size=${2:-320x180}
    scene "$1"
    expect 0 "" render "$work/s.yaml" -o "$work/x.png" --size "$size" --frames 1 --set /master/effect/bloom/amount=0
    ffmpeg -nostdin -loglevel error -i "$work/x.png" -f rawvideo -pix_fmt rgb24 - | od -An -v -tu1 -w3 >"$work/pixels"
    columns=${size%x*}
}
# where 'PIXEL CONDITION' 'CONDITION'   The first is on r, g and b. The second is on the count, left,
# right, top and bottom of the pixels that meet it.
where() {
    awk -v columns="$columns" "
        BEGIN { left = top = 1e9 }
        { r = \$1; g = \$2; b = \$3; x = (NR - 1) % columns; y = int((NR - 1) / columns) }
        $1 { count++; bottom = y; if (y < top) top = y; if (x < left) left = x; if (x > right) right = x }
        END { if (!($2)) { print count + 0, left, right, top, bottom; exit 1 } }" "$work/pixels"
}
refuses() {
    scene "$1"
    expect 1 "$2" check "$work/s.yaml"
    check [ "$(grep -c "s.yaml" "$log")" = 1 ]
}
lit='r + g + b > 150'

draw "text: L, size: 100"
check where "$lit && y < 90" 'left > 125 && right < 165 && top < 45'
draw "text: 'A name that is far too long for one line of the frame', wrap: off"
check where "$lit" 'left > 16 && right < 304 && bottom - top < 20'
draw 'text: "I\nI", size: 40'
check where "$lit" 'top < 45 && bottom > 130 && right - left < 16'
draw "text: 'Zoë %s%n \$(touch $work/ran) <b>'"
check [ ! -e "$work/ran" ]
cp "$(fc-match --format '%{file}' 'DejaVu Serif:bold')" "$work/own.ttf"
draw "font: own.ttf"
cp "$work/x.png" "$work/own.png"
draw "font: 'dejavu serif:bold'"
check cmp "$work/x.png" "$work/own.png"
cp "$work/x.png" "$work/fake.ttf"
refuses "font: Nonesuch-Grotesk" "the font 'Nonesuch-Grotesk' is not installed"
refuses "font: gone.ttf" "there is no font file"
refuses "font: fake.ttf" "not a font"
refuses $'text: caf\xe9' UTF-8

# The letters take the tint, and the emoji keep their colours.
draw "text: Zoë 🎉, color: '#00f'"
check where 'b > 200 && r + g < 10' 'count > 3000 && left < 30 && right < 200'
check where 'r > 200 && g > 150 && b < 100' 'count > 200 && left > 200'
draw "text: 🇯🇵東京, font: 'DejaVu Serif', color: '#0f0'"
check where 'r > 150 && g < 50' 'count > 300 && right < 130'
check where 'g > 200 && r + b < 10' 'count > 2000 && left > 120'
draw 'text: "❤\uFE0E❤\uFE0F", color: "#0f0"'
check where 'g > 200 && r + b < 10' 'count > 1000 && right < 160'
check where 'r > 200 && g < 100' 'count > 1000 && left > 140'

# The room is 282 pixels wide.
draw "text: II, size: 30, align: left"
check where "$lit" 'left > 18 && left < 26 && right < 60'
draw 'text: "IIIIII\nI", size: 30, align: right'
check where "$lit && y > 90" 'left > 280 && right < 302'
draw "text: II, size: 30, spacing: 100"
check where "$lit" 'right - left > 77 && right - left < 83 && left + right > 316 && left + right < 322'

# This I is 28 pixels by 113.
draw "text: I, size: 100, room: 1, outline: 10, outline_color: '#f00'"
check where 'g > 128' 'right - left > 26 && right - left < 31'
check where 'r > 128 && g < 50' 'right - left > 62 && right - left < 67 && bottom - top > 146 && bottom - top < 151'
draw "text: I, size: 100, room: 1, outline: 2, outline_color: '#fff', fill: 0"
check where 'r > 170 && y == 90' 'count >= 6 && count <= 10 && right - left > 33'
draw "text: 🔴, outline: 5, outline_color: '#0f0'"
check where 'g > 200 && r < 50' 'count > 600'
draw "text: I, outline_color: '#f00'"
check where 'r > g + 2' 'count == 0'

words="text: Welcome to the long night of the mould"
draw "$words, size: 8"
check where "$lit" 'bottom - top < 16 && right - left > 250'
draw "$words, size: 12"
check where "$lit" 'bottom - top > 32 && bottom - top < 44'
draw "$words, size: 8" 180x180
check where "$lit" 'bottom - top > 20 && left > 9 && right < 171'
draw "text: 今夜は東京で最高の音楽を一緒に楽しみましょう, size: 15"
check where "$lit" 'bottom - top > 44 && left > 18 && right < 302'

refuses 'text: "Zoë 🎉 \u0E01"' "has no 'ก' (U+0E01)"
FONTCONFIG_FILE=$work/plain.conf
echo "<fontconfig><dir>$work/fonts</dir><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>$work</cachedir></fontconfig>" >"$FONTCONFIG_FILE"
refuses "text: Zoë 🎉" "has no '🎉'"
draw "text: 😀, color: '#0f0'"
check where 'g > 200 && r + b < 10' 'count > 500'

# A font that stands in is an input, which no output may replace.
mkdir "$work/fonts"
cp /usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf "$work/fonts/spare.ttf"
ln "$work/fonts/spare.ttf" "$work/spare.png"
scene "text: DJ नमस्ते"
expect 1 "spare.ttf" render "$work/s.yaml" -o "$work/spare.png" --size 16x9 --frames 1
check cmp "$work/fonts/spare.ttf" /usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf

: >"$work/empty.ttf"
head -c 30000 /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf >"$work/cut.ttf"
head -c 3000000 /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf >"$work/cut-emoji.ttf"
mkfifo "$work/pipe.ttf"
for font in empty cut cut-emoji; do
    refuses "font: $font.ttf" "$font.ttf is not a font that can be read"
done
refuses "font: pipe.ttf" "there is no font file"

# Live, a letter that no font has gets a message, and the show goes on.
scene "text: myxo"
start "$work/s.yaml" --headless --size 64x36 --audio none
send /deck/1/layer/a/text/text s "नमस्ते ก"
await logged "has no 'ก'"
send /deck/1/layer/a/text/align s right
await is /deck/1/layer/a/text/align right
send /deck/1/layer/a/text/text s $'caf\xe9'
await logged "not valid UTF-8"
send /deck/1/layer/a/text/text s "DJ Zoë"
await is /deck/1/layer/a/text/text "DJ Zoë"
send /deck/1/layer/a/text/text i 808
await is /deck/1/layer/a/text/text 808
await_frames 10
stop
