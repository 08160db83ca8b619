#!/usr/bin/env bash
# A file that is given in the wrong place is called what it is, in one line.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

cp "$(fc-match -f '%{file}' sans)" "$work/face.TTF"
cp tests/shaders/card.fs "$work/card.txt"
cp tests/shaders/red-over-blue.png "$work/picture"
cp tests/surface/format-1/night.myxo.gz "$work"
cd "$work"

# says MESSAGE ARGUMENT...
says() {
    expect 1 "$@"
    [ "$(grep -vc "nothing to play" "$log")" = 1 ] || fail "more than one line from: ${*:2}"
    ! logged UTF-8 || fail "${*:2} is no text to be saved again"
}
# is_no_scene FILE MESSAGE
is_no_scene() {
    says "$1: $2" list scenes "$1"
    echo "scenes: [veins, '$1']" >outer.yaml
    says "$1: $2" check outer.yaml
}
# is_nothing FILE MESSAGE
is_nothing() {
    is_no_scene "$@"
    says "$1: $2" check "$1"
    says "$1: $2" play --headless --mapping "$1" veins
}

tone track.mp3 440 1
tone long.wav 440 10
cp long.wav renamed.yaml
gzip -dk night.myxo.gz
printf 'PK\3\4\n\0\0\0\0\0' >pack
printf '%%PDF-1.7\n%%\xe2\xe3\xcf\xd3\n1 0 obj\n' >flyer
head -c 4096 "$MYXO" >program
head -c 300 /dev/zero >zeros.yaml
for sound in track.mp3 long.wav renamed.yaml; do
    is_nothing $sound "is a sound file; play it with --audio"
done
is_nothing face.TTF "is a font"
is_no_scene night.myxo "is a journal"
says "night.myxo: is a journal" play --headless --mapping night.myxo veins
head -n 1 night.myxo >stub.myxo
says "stub.myxo: is a journal with no whole frame" check stub.myxo
is_nothing night.myxo.gz "is an archive"
is_nothing pack "is an archive"
is_nothing flyer "is a PDF"
is_nothing picture "is a picture"
is_nothing program "is a binary file"
is_nothing zeros.yaml "is a binary file"

printf '// By someone: a ring\nvoid mainImage( out vec4 color, in vec2 at )\n{\n    color = vec4(1);\n}\n' |
    tee toy.fs >toy.txt
printf '%s\n' '{"ver": "0.1", "renderpass": [{"code": "void mainImage(out vec4 c, in vec2 p)\n{}"}]}' >toy.export
for toy in toy.fs toy.txt toy.export; do
    says "it plays if its name ends in .glsl" check $toy
    says "$toy: is a Shadertoy shader" list scenes $toy
done
echo "layers: {a: {chain: {t: {node: toy.fs}}}}" >uses-toy.yaml
says "toy.fs: is a Shadertoy shader" check uses-toy.yaml
is_no_scene card.txt "is an ISF shader"
echo "void main() { gl_FragColor = vec4(1); }" >plain.frag
is_no_scene plain.frag "is a GLSL shader"

# Only their own kinds are called so.
{ echo '/*{}*/' && cat toy.fs && echo 'void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }'; } >ported.fs
echo "layers: {a: {chain: {text: {text: void mainImage}}}}" >scene.yaml
expect 0 "" check ported.fs scene.yaml
iconv -t UTF-16LE scene.yaml >wide.yaml
expect 1 "save the file as UTF-8" check wide.yaml

echo "controls: [{cc: 1, to: /deck/1/opacity}]" >pad.yaml
echo "projector: {flip: both}" >venue.yaml
echo "scenes: [veins]" >inner.yaml
is_no_scene pad.yaml "is a mapping, not a scene; name it with --mapping"
is_no_scene venue.yaml "is a settings file, not a scene"
says "scene.yaml: is a scene, not a mapping" play --headless --mapping scene.yaml veins
says "inner.yaml: is a set, not a mapping" play --headless --mapping inner.yaml veins
says "venue.yaml: is a settings file, not a mapping" play --headless --mapping venue.yaml veins
cp scene.yaml settings.yaml
says "is a scene, not a settings file" check settings.yaml

mkdir clips
for inner in inner inner.yaml outer; do
    echo "scenes: [veins, $inner]" >outer.yaml
    says "is a set, which another set cannot hold" check outer.yaml
done
echo "scenes: [clips]" >outer.yaml
says "clips is a folder, which a set cannot hold" check outer.yaml
mkdir overture # the frames of a render hide no scene
echo "scenes: [overture]" >outer.yaml
expect 0 "" list scenes outer.yaml

mkdir -p "$XDG_CONFIG_HOME/myxo"
cp pad.yaml "$XDG_CONFIG_HOME/myxo/settings.yaml"
expect 0 "is a mapping, not a settings file" list scenes veins
