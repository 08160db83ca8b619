#!/usr/bin/env bash
# Pictures and drawings: as users save them, broken, and changed while the show plays.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh

mkdir "$work/my gig"
cd "$work/my gig"

# picture FILE FILTER [FFMPEG_OPTION...]
picture() {
    convert -f lavfi -i "$2" -frames:v 1 "${@:3}" "$1"
}
# show FILE [FLAG...]
show() {
    draw "image: {file: '$1', brightness: 1}" "${@:2}"
}
red="192 0 0" blue="0 0 192" black="0 0 0"

# A square: red, with a blue quarter at the upper left.
flag='color=0xc00000:64x64:duration=0.1,format=rgb24,drawbox=0:0:32:32:0x0000c0:fill,format=rgb24'
picture plain.png "$flag"
picture deep.png "$flag" -pix_fmt rgba64be
picture woven.png "$flag" -pix_fmt rgb48be -flags +ildct
picture Photo.JPG "$flag" -q:v 2 -pix_fmt yuvj444p
picture lossless.webp "$flag" -lossless 1 -pix_fmt bgra
picture lossy.webp "$flag" -quality 95
picture still.gif "$flag,split[a][b];[a]palettegen[p];[b][p]paletteuse"
picture modern.avif "$flag" -crf 5 -pix_fmt yuv444p
picture old.exr "$flag,format=gbrpf32le,zscale=tin=iec61966-2-1:t=linear"
convert -i plain.png -filter_complex 'split[a][b];[a]scale=2:2[small]' -map '[small]' -map '[b]' -c:v png -pix_fmt rgba old.ico
for file in old.{bmp,tga,tiff}; do
    picture "$file" "$flag"
done
cp Photo.JPG misnamed.png
cp lossy.webp misnamed.jpg
{ head -c 2 Photo.JPG && printf '\0\0' && tail -c +3 Photo.JPG; } >stray.jpg
picture depth.jpg color=white:32x32
cat Photo.JPG depth.jpg >portrait.jpg # as a phone appends a second picture
for file in {plain,deep,woven,misnamed}.png Photo.JPG {stray,misnamed,portrait}.jpg loss{less,y}.webp still.gif modern.avif old.*; do
    show "$file"
    shows 55:20 "$blue"
    shows 55:70 "$red"
    shows 30:45 "$black" 0
done
show portrait.jpg --frames 8
check [ "$(color_runs)" = 8r ]
draw "image: {file: plain.png, brightness: 1, fit: fill}"
shows 5:5 "$blue"
draw "image: {file: plain.png, brightness: 1, fit: tile}"
shows 10:70 "$red"

# Exif's eight orientations of a wide flag, and where each puts its blue quarter.
picture wide.png "$flag,scale=128:64"
convert -i wide.png -q:v 2 wide.jpg -quality 95 wide.webp wide.tiff
corners=(_ 20:20 140:20 140:70 20:70 65:20 95:20 95:70 65:70)
for turned in jpg:{1..8} png:{2,6} webp:{3,8} tiff:{6,7}; do
    file=turned-${turned#*:}.${turned%:*}
    cp "wide.${turned%:*}" "$file"
    exiftool -quiet -n "-EXIF:Orientation=${turned#*:}" -overwrite_original "$file"
    show "$file"
    shows "${corners[${turned#*:}]}" "$blue" 8
done

# A grid of tiles, as in a phone's HEIC, is read whole or not at all.
convert -i plain.png -vf scale=256:256:flags=neighbor large.png
avifenc --grid 2x2 --speed 10 --min 0 --max 5 large.png grid.avif >/dev/null
scene_of "image: {file: grid.avif}"
if "$MYXO" check scene.yaml 2>"$log"; then
    show grid.avif
    shows 55:20 "$blue"
    shows 105:70 "$red"
else
    check logged "which only FFmpeg 7.1 and later can read"
fi

picture logo.png 'color=black:32x64,format=rgba,pad=64:64:color=black@0'
convert -i logo.png logo.webp
for file in logo.png logo.webp; do
    draw "image: {file: $file, stencil: on, color: '#0f0'}"
    shows 55:45 "0 230 0"
    shows 100:45 "$black" 0
done
picture printed.jpg 'color=black:32x32,pad=64:64:16:16:white' -q:v 2
draw "image: {file: printed.jpg, stencil: on}"
shows 80:45 "230 230 230"
shows 80:8 "$black" 0

# An animation plays, by its own times.
blink="color=size=64x36:rate=10:duration=0.4,format=gbrp,geq=r='255*eq(N,0)':g='255*gt(N,0)':b=0"
convert -f lavfi -i "$blink" blink.gif
convert -f lavfi -i "$blink" -f apng blink.png
convert -f lavfi -i "$blink" -lossless 1 blink.webp
animations=(blink.gif blink.png)
"$MYXO" doctor --audio none >"$work/out" || true
if grep -q "no decoder for.*animated WebP" "$work/out"; then
    refuses "image: {file: blink.webp}" "animated WebP, which this FFmpeg cannot read"
else
    animations+=(blink.webp)
fi
for file in "${animations[@]}"; do
    show "$file" --fps 20 --frames 12
    check [ "$(color_runs)" = 2r6g2r2g ]
done

# svg FILE ATTRIBUTES CONTENT
svg() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' $2>$3</svg>" >"$1"
}
# Of the row through the middle: how many pixels are neither black nor the disc's red.
soft_pixels() {
    convert -i "drawn/${1:-000}.png" -vf 'format=rgb24,crop=iw:1:0:ih/2' -f rawvideo - | od -An -v -tu1 -w3 |
        awk '{ soft += $1 > 8 && $1 < 184; full += $1 >= 184 } END { print full ? soft : 999 }'
}
svg disc.svg "viewBox='0 0 16 9'" "<circle cx='8' cy='4.5' r='4' fill='#c00000'/>"
svg metric.svg "width='1.6mm' height='0.9mm'" "<circle cx='0.8mm' cy='0.45mm' r='0.4mm' fill='#c00000'/>"
svg reused.svg "width='100%' height='100%' viewBox='-8 -4.5 16 9'" "<defs><circle id='c' r='4'/></defs><a href='https://example.org'><use xlink:href='#c' fill='#c00000'/></a>"
gzip <disc.svg >disc.svgz
{ printf '\xef\xbb\xbf<?xml version="1.0"?>\r\n<!-- From an editor -->\r\n' && cat disc.svg; } >windows.SVG
cp disc.svg drawing.png
for file in {disc,metric,reused}.svg disc.svgz windows.SVG drawing.png; do
    show "$file"
    shows 80:45 "$red" 1
    shows 45:10 "$black" 0
done
show disc.svg --size 1280x720
check holds "$(soft_pixels) <= 2"
echo "{layers: {a: {chain: {image: {file: disc.svg, brightness: 1, size: 0.2}}}}, timeline: [{to: a/image/size, keys: {0: 0.2, 1: 1.7}}]}" >grows.yaml
expect 0 "" render grows.yaml --size 640x360 --fps 1 --frames 2 --set /master/effect/bloom/amount=0 -o drawn/%03d.png
check holds "$(soft_pixels 001) <= 4"
svg embedded.svg "viewBox='0 0 1 1'" "<image width='1' height='1' href='data:image/png;base64,$(base64 -w0 plain.png)'/>"
sed 's|data:image/|data:img/|' embedded.svg >photoshop.svg
svg heavy.svg "viewBox='0 0 1 1'" "<image width='1' height='1' href='data:image/png;base64,$({ cat plain.png && head -c 9M /dev/zero; } | base64 -w0)'/>"
for file in embedded.svg photoshop.svg heavy.svg; do
    show $file
    shows 55:20 "$blue"
done

picture too-wide.png color=red:16386x2
picture too-wide.jpg color=red:16386x16
head -c 100 plain.png >cut.png
head -c -20 Photo.JPG >cut.jpg
head -c 60 lossy.webp >cut.webp
head -c 90 disc.svg >cut.svg
svg linked.svg "viewBox='0 0 1 1'" "<image width='1' height='1' xlink:href='plain.png'/>"
svg remote.svg "viewBox='0 0 1 1'" "<use href=\"http://127.0.0.1:9/a.svg#b\"/>"
echo "<svg xmlns='http://www.w3.org/2000/svg'/>" >blank.svg
echo '<!DOCTYPE html><html><svg></svg>Not found</html>' >download.png
: >empty.png
mkfifo pipe.png
refuses "image: {file: gone.png}" "scene.yaml: the picture gone.png cannot be shown: there is no such file"
refuses "image: {file: too-wide.png}" "16386x2, over the limit of 16384"
refuses "image: {file: too-wide.jpg}" "over the limit of 16384"
refuses "image: {file: cut.png}" "damaged PNG"
refuses "image: {file: cut.jpg}" "damaged JPEG"
refuses "image: {file: cut.webp}" "damaged"
refuses "image: {file: cut.svg}" "damaged SVG"
refuses "image: {file: linked.svg}" "refers to another file"
refuses "image: {file: remote.svg}" "refers to another file"
refuses "image: {file: blank.svg}" "with nothing on it"
refuses "image: {file: download.png}" "a web page"
refuses "image: {file: empty.png}" "it is empty"
refuses "image: {file: pipe.png}" "not a plain file"
expect 1 "a layer would be missing" render scene.yaml -o x.png --size 16x9 --frames 1

# Neither an entity nor a style reads a file beside it.
echo "rect { fill: #fff }" >white.css
echo "<rect xmlns='http://www.w3.org/2000/svg' width='9' height='9' fill='#fff'/>" >white.xml
{
    echo "<!DOCTYPE svg [<!ENTITY other SYSTEM 'file://${PWD// /%20}/white.xml'>]>"
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><style>@import url(white.css);</style>"
    echo "<rect width='9' height='9' fill='#c00000'/>ENTITY</svg>"
} >styled.svg
show styled.svg
shows 80:45 "$red"
sed 's/>ENTITY/>\&other;/' styled.svg >entity.svg
refuses "image: {file: entity.svg}" "SVG"

# Live, each gets a message and the show goes on.
scene_of "image: {file: late.png}"
start scene.yaml --headless --size 64x36 --audio none
await logged "there is no such file"
cp cut.png late.png
await logged "damaged PNG"
decoders() {
    [ "$(pgrep --count --parent "$(show_process)" --full "myxo-media clip")" = "$1" ]
}
cp blink.png late.png
await decoders 1
cp plain.png late.png
await decoders 0
stop
