#!/usr/bin/env bash
# Models: as users export them, broken, naming files elsewhere, and saved while the show plays.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh

mkdir -p "$work/my gig/maps"
cd "$work/my gig"

# show FILE [ROWS]   From the front. A square reaches from 53:18 to 107:72.
show() {
    draw "model: {file: '$1', gloss: 0, camera_pitch: 0, camera_spin: 0, ${2:-}}"
}
# has X:Y CHANNEL...   Which of r, g and b is far the strongest there, or - for none.
has() {
    while [ $# -gt 0 ]; do
        local seen
        seen=$(color_at "$1" -i drawn/000.png | awk '{
            print ($1 > 2 * ($2 + $3) + 40 ? "r" : $2 > 2 * ($1 + $3) + 40 ? "g" : $3 > 2 * ($1 + $2) + 40 ? "b" : "-") }')
        [ "$seen" = "$2" ] || fail "$(cat scene.yaml) shows $seen at $1, not $2"
        shift 2
    done
}
# words NUMBER...   In 32 bits each, low byte first.
words() {
    for word; do
        printf '%b' "$(printf '\\x%02x' $((word & 255)) $((word >> 8 & 255)) $((word >> 16 & 255)) $((word >> 24 & 255)))"
    done
}

# Red, with a blue quarter at the upper left.
convert -f lavfi -i 'color=0xc00000:64x64,format=rgb24,drawbox=0:0:32:32:0x0000c0:fill' -frames:v 1 'maps/a flag.png'
convert -f lavfi -i 'color=0x00c000:8x8' -frames:v 1 green.jpg

# Far from the origin and large: a flag twice over, a plain green square and a textured one.
obj() {
    echo "mtllib $1"
    for y in 5000 5500 6000; do printf "v %s $y 70\n" 9000 9500 10000; done
    printf 'vt %s\n' '0 0' '2 0' '2 1' '0 1'
    printf 'usemtl %s\nf %s\n' flag '4/1 6/2 9/3 7/4' plain '1 2 5 4' leaf '2/1 3/2 6/3 5/4'
}
mtl() {
    printf 'newmtl %s\r\n%s\r\n' flag "map_Kd $1" plain 'Kd 0 0.8 0' leaf 'map_Kd C:\Users\me\green.jpg'
}
obj 'flag.mtl ' >Flag.OBJ
mtl 'maps\a flag.png' >flag.mtl
show Flag.OBJ
has 59:25 b 73:25 r 86:25 b 86:38 r 66:60 g 94:60 g 45:45 -

# As Windows saves it: with a byte order mark, whole paths, any letter case and no leading zeros.
{ printf '\xEF\xBB\xBF' && obj Marked.MTL | sed 's/^vt 0 0/vt .0 .0/'; } >marked.obj
{ printf '\xEF\xBB\xBF' && mtl 'C:\Users\me\maps\a flag.png'; } >marked.mtl
show marked.obj
has 59:25 b 73:25 r 86:25 b 86:38 r 66:60 g 94:60 g 45:45 -

# One triangle, whose right angle is at the lower left, and a mirrored copy to the right of it.
one=0x3f800000
words 0 0 0 $one 0 0 0 $one 0 0 $one $one $one 0 0 >'two sides.bin'
# gltf BUFFER IMAGE
gltf() {
    cat <<END
{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
"nodes": [{"mesh": 0}, {"translation": [2, 0, 0], "children": [2]}, {"mesh": 0, "scale": [-1, 1, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}], "images": [{"uri": "$2"}], "buffers": [{$1 "byteLength": 60}],
"bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
{"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}]}
END
}
gltf '"uri": "two%20sides.bin",' 'maps/a%20flag.png' >pair.gltf
printf '%-2000s' "$(gltf '' "data:image/png;base64,$(base64 -w0 'maps/a flag.png')")" >json
{ printf glTF && words 2 2088 2000 && printf JSON && cat json && words 60 && printf 'BIN\0' && cat 'two sides.bin'; } >pair.glb
{ printf '\xEF\xBB\xBF' && cat pair.gltf; } >marked.gltf
for file in pair.gltf pair.glb marked.gltf; do
    show $file
    has 56:40 b 60:54 r 104:40 b 100:54 r 80:40 -
done

# STL has z up, unless it is told otherwise.
{ head -c 80 /dev/zero && words 1 0 0 0 0 0 0 $one 0 0 0 0 $one && printf '\0\0'; } >corner.stl
show corner.stl "palette: ['#00ff00', '#00ff00']"
has 57:28 g 100:68 g 100:28 -
printf '\r\n' >>corner.stl
show corner.stl "palette: ['#00ff00', '#00ff00'], up: minus_z"
has 100:22 g 100:68 -

# ply VERTICES [FACES]
ply() {
    printf 'ply\nformat ascii 1.0\nelement vertex %s\n' "$1"
    printf 'property %s\n' 'float '{x,y,z} 'uchar '{red,green,blue}
    [ $# = 1 ] || printf 'element face %s\nproperty list uchar int vertex_indices\n' "$2"
    printf '%s\n' end_header '0 0 0 255 0 0' '1 0 0 255 0 0' '0 1 0 0 0 255'
}
{ printf '\xEF\xBB\xBF' && ply 3 1 && echo 3 0 1 2; } >face.ply
show face.ply
has 55:22 b 70:70 r
ply 3 >cloud.ply
show cloud.ply "line_width: 0.2"
has 53:18 b 107:72 r 62:62 -

echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
    <circle cx="10" cy="10" r="7" fill="none" stroke="#00f" stroke-width="5"/></svg>' >ring.svg
show ring.svg
has 58:45 b 80:45 -

# A logo in a corner of its page: a badge of that colour, with a square mark, and a black bar.
badge() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><rect width='10' height='10' fill='$1'/>
        <rect x='3' y='3' width='4' height='4' fill='$2'/><rect x='14' width='2' height='10'/></svg>" >badge.svg
}
badge black red
show badge.svg "colors: own"
has 60:45 r 60:30 -
check holds "$(color_at 103:45 -i drawn/000.png | cut -d ' ' -f 3) > 100"
badge red white
draw "image: {file: badge.svg, stencil: on, color: '#0f0', cut_out: shape}"
has 20:45 g 53:45 - 53:10 g 115:45 - 143:45 g

# Nothing outside its folder is read, however it is named.
cp 'maps/a flag.png' ../secret.png
cp 'two sides.bin' ../secret.bin
cp flag.mtl ../secret.mtl
ln -s ../secret.png link.png
ln -s .. above
mkfifo pipe.png
obj outside.mtl >outside.obj
for name in ../secret.png "$work/secret.png" link.png above/secret.png "file://$work/secret.png" pipe.png; do
    mtl "$name" >outside.mtl
    refuses "model: {file: outside.obj}" "it names $name, which is not in its folder"
done
show outside.obj
has 59:25 - 94:60 g
obj ../secret.mtl >outside.obj
refuses "model: {file: outside.obj}" "secret.mtl, which is not in its folder"
gltf '"uri": "%2E%2E/secret.bin",' green.jpg >outside.gltf
refuses "model: {file: outside.gltf}" "secret.bin, which is not in its folder"

: >empty.glb
head -c 900 pair.glb >cut.glb
head -c 40 face.ply >cut.ply
{ ply 3 1 && echo 4 0 1 2 99; } >stray.ply
ply 2000000000 >boastful.ply
printf 'v %s\n' 'nan 0 0' '1 0 0' '0 1 0' >nan.obj
echo '<html>This is not the page that you wanted</html>' >page.obj
printf 'OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n' | tee other.off >other.gltf
sed '1s/{/{"extensionsRequired": ["KHR_mesh_quantization"],/' pair.gltf >packed.gltf
truncate --size 257M large.stl
jq '.nodes = [range(2001) | {mesh: 0}] | .scenes[0].nodes = [range(2001)]
    | .meshes[0].primitives[0].attributes = {POSITION: 0} | .accessors[0].count = 3000
    | .bufferViews[0].byteLength = 36000 | .buffers = [{uri: "zeros.bin", byteLength: 36000}]' pair.gltf >crowd.gltf
truncate --size 36000 zeros.bin
refuses "model: {file: gone.glb}" "scene.yaml: the model gone.glb cannot be shown: there is no such file"
refuses "model: {file: empty.glb}" "it is empty"
refuses "model: {file: cut.glb}" "cut off"
refuses "model: {file: cut.ply}" "cannot be shown: it is "
refuses "model: {file: stray.ply}" "damaged"
if [[ $(ldd "$MYXO") != *libasan* ]]; then # which aborts where C++ would throw
    refuses "model: {file: boastful.ply}" "more memory than the limit"
fi
refuses "model: {file: nan.obj}" "not a number"
refuses "model: {file: page.obj}" "nothing in it to show"
printf '%s\n' 'v 0 0 0' 'v 1 1 1' 'l 1 2' >lines.obj
refuses "model: {file: lines.obj}" "nothing in it to show"
echo '; FBX 7.4.0 project file' >other.fbx
expect 1 "export it as .glb" check other.fbx
refuses "model: {file: other.off}" "no glTF, OBJ, PLY or STL"
refuses "model: {file: other.gltf}" "not what its name says"
refuses "model: {file: packed.gltf}" "without compression"
refuses "model: {file: large.stl}" "limit of 256 MiB"
refuses "model: {file: crowd.gltf}" "limit of 2 million triangles"
refuses "aquarium: {model_file: cloud.ply}" "fish need faces"

# It plays as a scene, and no output replaces a file that it names.
expect 0 "" check pair.glb
expect 1 "a flag.png, which would be lost" render pair.gltf --size 16x9 --frames 1 -o 'maps/a flag.png'
check cmp 'maps/a flag.png' ../secret.png

# Words and the emblem need no myxo-media, and what that says is not taken on trust.
echo "layers: {a: {chain: {model: {text: hi}}}, b: {chain: {model: {shows: logo}}}}" >bare.yaml
expect_without_media 0 "" check bare.yaml
printf '#!/bin/sh\ncat "%s/answer"\n' "$PWD" >../myxo-media
chmod +x ../myxo-media
# answer VERTICES LAST_INDEX   One vertex at the middle, and a triangle.
answer() {
    { words "$1" 1 0 0 0 && head -c 256 /dev/zero && words 0 0 0 $one 0 0 0 0 0 0 0 "$2"; } >answer
}
answer 1 0
expect_without_media 0 "" check pair.glb
for lie in '1 1' '-1 0' '2000000000 0' '2 0'; do
    answer "${lie% *}" "${lie#* }"
    expect_without_media 1 "cannot be shown" check pair.glb
done

# Live, a save is noticed, and the night replays.
cp cut.glb late.glb
scene_of "model: {file: late.glb, gloss: 0, camera_pitch: 0, camera_spin: 0}"
start scene.yaml --headless --size 160x90 --audio none --journal night.myxo
await logged "cut off"
: >late.glb
await logged "it is empty"
cp pair.glb late.glb
stop
expect 0 "" render night.myxo --size 160x90 -o drawn/000.png
has 56:40 b 80:40 -

# So is the file of its geometry, if that arrives later.
jq '.buffers[0].uri = "slow.bin"' pair.gltf >slow.gltf
scene_of "model: {file: slow.gltf}"
start scene.yaml --headless --size 160x90 --audio none
await logged "cannot be shown"
head -c 8 /dev/zero >slow.bin
await logged "damaged"
stop
