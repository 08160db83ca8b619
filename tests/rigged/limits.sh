#!/usr/bin/env bash
# Each stated limit is refused within 1 GB and 3 s of processor time, and work grows in step with size.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

cd "$work"

# repeated COUNT FORMAT   Each %d is the number of the repeat.
repeated() {
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format, i, i }'
}
bounded() {
    (ulimit -v 1000000 -t 3 && "$@")
}
# refused FILE MESSAGE   The file's text comes on the standard input.
refused() {
    cat >"$1"
    bounded expect 1 "$2" check "$1"
}
shader() {
    echo "/*{$1}*/ void main() { gl_FragColor = vec4(1); }"
}
layers() {
    echo "layers:"
    repeated "$1" '  l%d: {chain: {blur: }}\n'
}
routes() {
    echo "layers: {l1: {chain: {bloom: }}}"
    echo "modulate:"
    repeated "$1" '  - {from: audio/bass, to: l1/opacity}\n'
}
controls() {
    echo "controls:"
    repeated "$1" '  - {osc: /%d, to: /tempo/bpm}\n'
}
recipe() {
    printf 'layers:\n  a:\n    chain:\n      swarm:\n        recipe: |\n'
    repeated "$1" "          $2 * (30, 6, 9, 0.9, 0.6, 2, 0.1, 0.5)\\n"
}

repeated 999 '# %d\n' >huge.yaml
truncate --size 4G huge.yaml
bounded expect 1 "limit of 1 MiB" check huge.yaml
repeated 1000000 '[' | refused nested.yaml "limit of 16"
layers 30000 | refused layers.yaml "limit of 32"
echo "layers: {a: {chain: {$(repeated 30000 'n%d: {node: blur}, ')}}}" | refused chain.yaml "limit of 16"
routes 25000 | refused routes.yaml "limit of 1024"
{ layers 1 && echo "macros: {$(repeated 70000 'm%d: 0, ')}"; } | refused macros.yaml "limit of 8"
echo "layers: {$(repeated 900 x): {chain: {blur: }}}" | refused name.yaml "63"
echo "layers: {a: {chain: {physarum: {palette: [$(repeated 17 '"#fff", ')]}}}}" | refused palette.yaml "16"
echo "layers: {a: {chain: {text: {text: $(repeated 1000000 x)}}}}" | refused text.yaml "limit of 4095"
echo "a: &a [$(repeated 1000 'x, ')]$(repeated 1000 '\nb%d: *a')" | refused aliases.yaml "alias"
echo "scenes: [$(repeated 100000 'veins, ')]" | refused set.yaml "limit of 4096"
{ layers 1 && echo "timeline: [$(repeated 25000 '{to: l1/opacity, keys: {0: 1}},')]"; } | refused tracks.yaml "limit of 256"
{ layers 1 && echo "timeline: [{to: l1/opacity, keys: {$(repeated 90000 '%d: 1, ')}}]"; } | refused keys.yaml "limit of 4096"
controls 28000 | refused controls.yaml "controls are over the limit"
recipe 18000 1 | refused species.yaml "species is over the limit"
recipe 2 2000000000 | refused particles.yaml "limit"
shader "\"INPUTS\": [$(repeated 25000 '{"NAME": "i%d", "TYPE": "float"},'){}]" | refused inputs.fs "limit of 100"
shader "\"PASSES\": [$(repeated 300000 '{},'){}]" | refused passes.fs "limit of 32"
shader "\"INPUTS\": [$(repeated 40 '{"NAME": "i%d", "TYPE": "audio"},'){\"NAME\": \"a\", \"TYPE\": \"bool\"}]" | refused images.fs "limit of 32"
shader "\"PASSES\": [{\"TARGET\": \"a\", \"WIDTH\": \"$(repeated 1000000 '(')\"}]" | refused size.fs "limit of"
truncate --size 4G huge.png
shader '"IMPORTED": {"a": {"PATH": "huge.png"}}' | refused huge.fs "limit of 256 MiB"
ffmpeg -nostdin -loglevel error -f lavfi -i color=size=20000x2 -frames:v 1 wide.png
shader '"IMPORTED": {"a": {"PATH": "wide.png"}}' | refused wide.fs "a side"
# A PNG's header that promises gigabytes, and drawings that unpack or multiply without end.
png_of_side() {
    ffmpeg -nostdin -loglevel error -f lavfi -i color=size=16x16 -frames:v 1 -c:v png -f image2pipe - >small.png
    head -c 16 small.png && printf '%b%b' "$1" "$1" && tail -c +25 small.png
}
png_of_side '\0\0\xff\xff' | refused bomb.png "65535x65535, over the limit"
png_of_side '\0\0\x40\0' | refused large.png "limit of 260 megapixels"
{ echo "<svg>" && head -c 900M /dev/zero; } | gzip --fast | refused bomb.svgz "limit of 32 MiB"
{
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><defs><g id='u0'/>"
    for level in {1..12}; do
        echo "<g id='u$level'>$(repeated 10 "<use href='#u$((level - 1))'/>")</g>"
    done
    echo "</defs><use href='#u12'/></svg>"
} >laughs.svg
(ulimit -v 1000000 && expect 1 "cannot be drawn" check laughs.svg)
ffmpeg -nostdin -loglevel error -f lavfi -i color=size=20000x16:duration=0.1 -c:v ffv1 -f matroska - | refused wide.mkv "a side"
bounded expect 2 "limit of 16384" render veins --size 99999x99999 -o a.png

# instructions MAKER COUNT   Unlike a time, their number is the same on a busy machine.
instructions() {
    "$1" "$2" >sized.yaml
    valgrind --tool=callgrind --callgrind-out-file=counts --toggle-collect={scene_parse_among,mappings_load} \
        "$MYXO" check sized.yaml >"$log" 2>&1 || fail "$*"
    sed -n 's/^totals: //p' counts
}
for maker in routes controls; do
    few=$(instructions $maker 1) some=$(instructions $maker 101) many=$(instructions $maker 1001)
    growth=$(awk "BEGIN { print ($many - $few) / ($some - $few) }")
    echo "$maker: ten times as many cost $growth times as much"
    check holds "$growth > 5 && $growth < 15"
done
