#!/usr/bin/env bash
# ISF files as users meet them: checked, rendered, found by name, and saved while playing.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

own=$XDG_CONFIG_HOME/myxo/shaders
mkdir -p "$own/my pack" "$work/gig"

# shader FILE 'HEADER KEYS' 'STATEMENT'   The statement is on line 5.
shader() {
    printf '/*{\n%s\n}*/\nvoid main() {\n%s\n}\n' "$2" "$3" >"$work/saving"
    mv "$work/saving" "$1"
}
level='"INPUTS": [{"NAME": "level", "TYPE": "float", "DEFAULT": 0.5}]'
filter='"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]'

# renders CHANNEL 'COMPARISON' ARGUMENT...
renders() {
    expect 0 "" render "${@:3}" --size 16x9 --set /master/effect/bloom/amount=0 -o "$work/x.png"
    check holds "$(mean_of "$1" -i "$work/x.png") $2"
}

# The first release had no node of this name, so its scenes and snapshots meant the user's.
shader "$own/solid.fs" "$level" "gl_FragColor = vec4(0, level, 0, 1);"
echo "layers: {a: {chain: {solid: {level: 0.75}}}}" >"$work/gig/mine.yaml"
renders g "> 150" "$work/gig/mine.yaml" --frames 1
echo "layers: {a: {chain: {solid: {color: '#f00'}}}}" >"$work/gig/myxos.yaml"
renders r "> 150" "$work/gig/myxos.yaml" --frames 1
DISPLAY='' WAYLAND_DISPLAY='' expect 1 "" doctor "$work/gig/mine.yaml" --audio none --osc-port 0 --panel-port 0
check grep -q "the names of your shaders solid.fs$" "$work/out"
rm "$own/solid.fs"

refuses() {
    shader "$work/gig/bad.fs" "$1" "$2"
    expect 1 "$3" check "$work/gig/bad.fs"
}
refuses "$level" "gl_FragColor = oops;" "bad.fs:5:"
refuses '"INPUTS": [{"NAME" "a"}]' "" "bad.fs:2:22: the header is not valid JSON"
refuses '"INPUTS": [{"NAME": "a", "TYPE": "flaot"}]' "" "bad.fs:2:21: a has the TYPE 'flaot'"
refuses '"INPUTS": [{"NAME": "TIME", "TYPE": "float"}]' "" "bad.fs:1:"
refuses '"PASSES": [{"TARGET": "a", "WIDTH": "2 * half"}]' "" "cannot be read from 'half' on"
refuses "\"PASSES\": [$(printf '{},%.0s' {1..33})]" "" "PASSES are over the limit of 32"
refuses "$level" "if (true) {" "bad.fs:"
refuses "$level" "MM_SHADER_THIS_NORM_PIXEL();" "MM_SHADER_THIS_NORM_PIXEL belongs to MadMapper's own engine"
refuses "$filter" $'#ifndef WIREFRAME\nMM_SHADER_THIS_NORM_PIXEL();\n#endif' "bad.fs:6:1: MM_SHADER_THIS_NORM_PIXEL belongs"
cp tests/shaders/red-over-blue.png "$work"
ln -s ../red-over-blue.png "$work/gig/link.png"
for path in ../red-over-blue.png "$work/red-over-blue.png" link.png; do
    refuses "\"IMPORTED\": {\"a\": {\"PATH\": \"$path\"}}" "" "outside the shader's own folder"
done
refuses '"IMPORTED": {"a": {"PATH": ["link.png"]}}' "" "bad.fs:2:14: a needs a PATH, or a list of six"

# As a download from editor.isf.video comes, but with an empty vertex shader.
shader "$work/gig/site.fs" '"IMPORTED": {"TEXTURE_0": {"PATH": "79ab.jpg"}}' "gl_FragColor = IMG_THIS_PIXEL(TEXTURE_0);"
expect 1 "79ab.jpg cannot be imported: there is no such file" check "$work/gig/site.fs"
cp tests/shaders/red-over-blue.png "$work/gig/TEXTURE_0.png"
printf '\r\n' >"$work/gig/site.vs"
renders b "> 100" "$work/gig/site.fs" --frames 1

mkdir "$work/sky"
cp tests/shaders/cube_map.fs "$work/sky"
ffmpeg -nostdin -loglevel error -f lavfi -i "nullsrc=4x4,format=gbrp,geq=r=N*51:g='255*lt(Y,2)':b='255*gt(X,1)'" \
    -frames:v 6 -start_number 0 "$work/sky/%d.png"
renders g "> 200" "$work/sky/cube_map.fs" --frames 1
cp tests/shaders/red-over-blue.png "$work/sky/3.png"
expect 1 "must be squares of one size, unlike 3.png" check "$work/sky/cube_map.fs"

echo "void main() {}" >"$work/gig/bad.fs"
expect 1 "bad.fs:1:1: an ISF shader starts with JSON" check "$work/gig/bad.fs"
vast=$(printf '{"TARGET": "%s", "FLOAT": true, "WIDTH": 8192, "HEIGHT": 8192}, ' a b c)
shader "$work/gig/vast.fs" "\"PASSES\": [${vast}{}]" "gl_FragColor = vec4(1);"
expect 1 "a layer would be missing" render "$work/gig/vast.fs" --size 16x9 --frames 1 -o "$work/vast.png"
shader "$work/gig/bad.fs" "$level" "oops;"
echo "layers: {a: {chain: {bad.fs: }}}" >"$work/gig/scene.yaml"
expect 1 "bad.fs:5:" check "$work/gig/scene.yaml"
expect 1 "bad.fs:5:" render "$work/gig/scene.yaml" --size 16x9 -o "$work/x.png"

shader "$work/gig/red.fs" "$level" "gl_FragColor = vec4(level, 0, 0, 1);"
renders r "> 126" "$work/gig/red.fs" --frames 1
renders r "< 1" "$work/gig/red.fs" --frames 1 --set /deck/1/macro/level=0
printf '/*{}*/\n#define buffer 0.5\nout vec4 mine;\nvoid main() { mine = vec4(0, buffer, 0, 1); }' >"$work/gig/own.fs"
renders g "> 126" "$work/gig/own.fs" --frames 1
renders r "> 90" tests/shaders/version1.fs --frames 2 # its first frame is drawn too
shader "$own/my pack/Edges.fs" "$filter" "gl_FragColor = IMG_THIS_PIXEL(inputImage).grba;"
expect 1 "needs a picture to work on" render "$own/my pack/Edges.fs" -o "$work/x.png"
echo "layers: {a: {chain: {g: {node: red.fs}, Edges.fs: }}}" >"$work/gig/scene.yaml"
renders g "> 126" "$work/gig/scene.yaml" --frames 1
echo "layers: {a: {chain: {g: {node: red.fs}, edges: }}}" >"$work/gig/scene.yaml"
renders g "< 1" "$work/gig/scene.yaml" --frames 1 # the shipped one

settings=$XDG_CONFIG_HOME/myxo/settings.yaml
echo "master: {chain: {swap: {node: Edges.fs}}}" >"$settings"
expect 0 "" check "$settings"
renders g "> 126" "$work/gig/red.fs" --frames 1
renders r "> 126" "$work/gig/red.fs" --frames 1 --set /master/effect/swap/amount=0
echo "master: {chain: {physarum: }}" >"$work/settings.yaml"
expect 1 "settings.yaml:1:18: physarum would hide the decks" check "$work/settings.yaml"

cp tests/shaders/transition.fs "$own/curtain.fs"
knob=/deck/1/layer/a/g
echo "layers: {a: {chain: {g: {node: red.fs}}}}" >"$work/gig/scene.yaml"
start "$work/gig/scene.yaml" --headless --size 16x9 --audio none --set /deck/1/transition=curtain
send $knob/level f 0.75
await is $knob/level 0.75
shader "$work/gig/red.fs" "${level%]}, {\"NAME\": \"extra\", \"TYPE\": \"float\", \"DEFAULT\": 1}]" "gl_FragColor = vec4(extra);"
await is $knob/extra 1
check is $knob/level 0.75
shader "$work/gig/red.fs" "$level" "oops;"
await logged "red.fs was not reloaded"
check logged "red.fs:5:"
check is $knob/extra 1

shader "$work/gig/new.fs" "$level" "gl_FragColor = vec4(level);"
echo "layers: {a: {chain: {g: {node: new.fs, level: 0.25}}}}" >"$work/gig/scene.yaml"
await is $knob/level 0.25
shader "$work/gig/new.fs" "$level" "gl_FragColor = vec4(1.0 - level);"
await logged "reloaded $work/gig/new.fs"

mkdir "$own/later"
shader "$own/later/deep.fs" "$level" "gl_FragColor = vec4(level);"
await logged "reloaded $own/later/deep.fs"

echo "layers: {a: {chain: {g: {node: tardy.fs, level: 0.75}}}}" >"$work/gig/scene.yaml"
await logged "tardy.fs"
shader "$own/tardy.fs" "$level" "gl_FragColor = vec4(level);"
await is $knob/level 0.75

send /master/effect/swap/amount f 0.5
await is /master/effect/swap/amount 0.5
echo "master: {chain: {swap: {node: Edges.fs}, tile: {tiles: 5}}}" >"$settings"
await is /master/effect/tile/tiles 5
shader "$own/my pack/Edges.fs" "$filter" "gl_FragColor = IMG_THIS_PIXEL(inputImage);"
await logged "reloaded $own/my pack/Edges.fs"
check is /master/effect/swap/amount 0.5
send /deck/1/scene i 0
await_frames 150
stop
