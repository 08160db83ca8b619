#!/usr/bin/env bash
# Text, pictures, clips and models through the zip's libraries; what it lacks; and Linux's journals.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh
# shellcheck source=tests/support/wine.sh
source tests/support/wine.sh

# like_linux NODE   The zip draws something, and the same as Linux's build does.
like_linux() {
    MYXO=$LINUX_MYXO draw "$@"
    mv drawn/000.png "$work/linux.png"
    draw "$@"
    check holds "$(mean_of r -i drawn/000.png) + $(mean_of g -i drawn/000.png) + $(mean_of b -i drawn/000.png) > 3"
    convert -i drawn/000.png -i "$work/linux.png" -lavfi blend=all_mode=difference "$work/difference.png"
    local difference
    difference=$(mean_of g -i "$work/difference.png")
    holds "$difference < 1" || fail "$1 differs from Linux's by $difference"
}

mkdir -p médias
convert -f lavfi -i testsrc2=160x90 -frames:v 1 'médias/Zoë 音.png'
for kind in jpg webp tiff; do
    convert -i 'médias/Zoë 音.png' "médias/card.$kind"
    like_linux "image: {file: 'médias\\card.$kind'}"
done
like_linux "image: {file: 'médias\\Zoë 音.png'}"
save_as_on_windows médias/logo.svg <<END
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9">
  <circle cx="4" cy="4" r="4" fill="#0c0"/>
  <image x="8" width="8" height="4.5" href="data:image/png;base64,$(base64 -w0 'médias/Zoë 音.png')"/>
</svg>
END
like_linux "image: {file: médias/logo.svg}"
echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 36"><text y="26" font-size="30" fill="#fff">Zoë</text></svg>' >médias/words.svg
draw "image: {file: médias/words.svg}"
check holds "$(mean_of g -i drawn/000.png) > 3"

like_linux "text: {text: Zoë שלום}"
FC_DEBUG=1024 expect 0 "" check scene.yaml
check grep -q "Loading config file from .*Zoë's gig.bin.fonts.conf.d.60-latin.conf done" "$work/out"
cp /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf médias/Zoë.ttf
like_linux "text: {text: Zoë, font: 'médias\\Zoë.ttf'}"

for codec in libx264:mp4 libx265:mkv prores_ks:mov hap:mov libvpx-vp9:webm libsvtav1:mp4; do
    convert -f lavfi -i testsrc2=160x96:d=0.3 -c:v "${codec%:*}" "médias/${codec/:/.}" 2>/dev/null
    like_linux "video: {file: 'médias\\${codec/:/.}'}"
done

printf '%s\n' 'v 0 0 0' 'v 1 0 0' 'v 0 1 0' 'v 0 0 1' 'f 1 3 2' 'f 1 2 4' 'f 1 4 3' 'f 2 3 4' | save_as_on_windows médias/Zoë.obj
like_linux "model: {file: 'médias\\Zoë.obj'}"

scene_of "solid: {color: '#c04000'}"
tone médias/tone.mp3 440 1
for made in mp4:h264:aac mov:prores:pcm_s16le mov:hap:pcm_s16le webm:vp9:opus; do
    IFS=: read -r ending codec sound <<<"$made"
    expect 0 "" render scene.yaml --size 64x36 --frames 20 --set /master/effect/bloom/amount=0 \
        --audio 'médias\tone.mp3' --codec "$codec" -o "clips\\$codec.$ending"
    check [ "$(ffprobe -loglevel error -show_entries stream=codec_name -of csv=p=0 "clips/$codec.$ending" | xargs)" = "$codec $sound" ]
    check near '192 64 0' 12 "$(color_at 32:18 -i "clips/$codec.$ending")"
done
expect 1 "would be lost" render clips/h264.mp4 --frames 1 -o 'CLIPS\H264.mp4'

expect 2 "exist only on Linux" --headless --share pipewire
expect 2 "exist only on Linux" --headless --share /dev/video10
scene_of "video: {file: /dev/video0}"
expect 0 "exist only on Linux" scene.yaml --headless --size 32x18 --audio none --lan --osc-port 0 --panel-port 0 --duration 3
check logged "announces itself only on Linux"

for journal in "$checkout"/tests/surface/format-*/*.myxo.gz; do
    gunzip <"$journal" >night.myxo
    for system in "$LINUX_MYXO" "$MYXO"; do
        rm -rf drawn
        MYXO=$system expect 0 "" render night.myxo --fps 4 --size 160x90 -o drawn/%03d.png
        color_runs
        echo
    done | uniq >"$work/colors"
    [ "$(wc -l <"$work/colors")" = 1 ] || fail "$journal replays differently: $(cat "$work/colors")"
done
