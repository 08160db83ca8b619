#!/usr/bin/env bash
# Sound files as DJs bring them.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh

cd "$work"
# Dense and then simple, so that a variable bit rate misleads any guess at its length.
convert -f lavfi -i anoisesrc=duration=4:amplitude=0.5 -f lavfi -i sine=60:duration=16 -filter_complex concat=v=0:a=1 whole.wav

# lasts FILE SECONDS   And the bass at its end is heard.
lasts() {
    expect 0 "" analyze "$1"
    check [ ! -s "$log" ]
    check holds "($(tail -n 1 out | cut -f1) - $2) ^ 2 < 0.1 ^ 2"
    check holds "$(tail -n 30 out | head -n 1 | cut -f3) > 0.5"
}
convert -i whole.wav -q:a 2 -write_xing 0 no-length.mp3
convert -i whole.wav -c:a alac lossless.m4a
convert -f lavfi -i color=size=16x16:rate=1:duration=20 -i whole.wav video.mp4
convert -i whole.wav -f flac - >streamed.flac
convert -i whole.wav -f wav - | cat >streamed.wav
for file in track.{m4a,aac,mp3,flac,opus,ogg,aiff,wma}; do
    convert -i whole.wav "$file"
done
cp track.m4a misnamed.mp3
for file in whole.wav no-length.mp3 lossless.m4a video.mp4 streamed.{flac,wav} misnamed.mp3 track.*; do
    lasts "$file" 20
done

# Two songs in one file, at other rates and channels.
convert -i whole.wav -ar 22050 -ac 2 -write_xing 0 -id3v2_version 0 other.mp3
cat no-length.mp3 other.mp3 >joined.mp3
lasts joined.mp3 40.1

# A render takes its length, and its sound.
flat_scene '#408' >flat.yaml
expect 0 "" render flat.yaml --size 16x16 --fps 1 --audio no-length.mp3 -o clip.mp4
check near "20 20" 0.1 "$(ffprobe -loglevel error -show_entries stream=duration -of csv=p=0 clip.mp4 | xargs)"

convert -i track.m4a -c copy -movflags faststart web.m4a
for file in web.m4a track.m4a track.flac; do
    head -c $(($(stat -c %s $file) / 2)) $file >cut-$file
done
for file in cut-web.m4a cut-track.flac; do
    expect 0 "$file is cut off" analyze $file
    check [ "$(wc -l <"$log")" = 1 ]
done
: >empty.mp3
convert -i video.mp4 -an -c copy silent.mp4
printf '#EXTM3U\n#EXT-X-TARGETDURATION:20\n#EXTINF:20,\ntrack.mp3\n#EXT-X-ENDLIST\n' >list.m3u8
expect 1 "damaged or cut off" analyze cut-track.m4a
expect 1 "it is empty" analyze empty.mp3
expect 1 "it holds no sound" analyze silent.mp4
expect 1 "no kind of sound file" analyze flat.yaml
expect 1 "it is a playlist" analyze list.m3u8

# Live, it goes round.
convert -f lavfi -i sine=60:duration=0.3 short.m4a
start flat.yaml --headless --size 32x18 --audio short.m4a
await_frames 120
await answers /audio/bass '> 0.5'
kill -KILL "$(pgrep --parent "$(show_process)" --exact myxo-media)"
await logged "cannot play short.m4a any further"
await answers /audio/bass '< 0.01'
stop
