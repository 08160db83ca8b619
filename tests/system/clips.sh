#!/usr/bin/env bash
# Clips as people bring them: their times, colours and shapes, and those that cannot play.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh

cd "$work"
# flat COLOR [SIZE]
flat() {
    echo "color=$1:size=${2:-64x36}:rate=10:duration=0.3,format=gbrp"
}
# play FILE [FLAG...]
play() {
    draw "video: {file: '$1', brightness: 1, fit: fit}" "${@:2}"
}

# Frames of uneven length: red for 0.1 s, green for 2 s, and blue for 0.5 s.
uneven="color=size=64x36:rate=10:duration=2.6,format=gbrp,geq=r='255*eq(N,0)':g='255*between(N,1,20)':b='255*gt(N,20)',select='eq(n,0)+eq(n,1)+eq(n,21)+eq(n,25)'"
convert -f lavfi -i "$uneven" -fps_mode vfr -final_delay 10 pause.gif
convert -f lavfi -i "$uneven" -fps_mode vfr -final_delay 0.1 -plays 0 pause.apng
for file in phone.mp4 screen.webm screen.mkv; do
    convert -f lavfi -i "$uneven" -fps_mode vfr -pix_fmt yuv420p -bf 0 $file
done
for file in pause.gif pause.apng phone.mp4 screen.webm screen.mkv; do
    play $file --fps 20 --frames 56
    check [ "$(color_runs)" = 2r40g10b2r2g ]
done
draw "video: {file: pause.gif, backwards: on}" --fps 20 --frames 56
check [ "$(color_runs)" = 10b40g2r4b ]
draw "video: {file: phone.mp4, cue: 1.6}" --fps 20 --frames 22
check [ "$(color_runs)" = 10g10b2r ]

# colored FILE SIZE MATRIX FORMAT [FFMPEG_OPTION...]   An orange, by that matrix.
colored() {
    convert -f lavfi -i "$(flat 0xc08020 "$2")" -vf "scale=out_color_matrix=$3:flags=accurate_rnd,format=$4" "${@:5}" "$1"
    play "$1"
    shows 80:45 "192 128 32"
}
colored untagged-hd.mp4 1280x720 bt709 yuv420p
colored untagged-upright.mkv 720x1280 bt709 yuv422p10le -c:v ffv1
colored untagged-sd.mp4 720x576 bt601 yuv420p
colored tagged-hd.mp4 1280x720 bt601 yuv420p -colorspace smpte170m
colored tagged-sd.webm 64x36 bt709 yuv420p -colorspace bt709
colored full.mkv 63x35 bt709:out_range=pc yuv420p -colorspace bt709 -color_range pc -c:v ffv1
colored webcam.avi 1280x720 bt601 yuvj422p -c:v mjpeg -q:v 2
colored packed.nut 64x36 bt601 yuyv422 -c:v rawvideo
colored nv12.nut 64x36 bt601 nv12 -c:v rawvideo
colored large.mkv 5000x100 bt709 yuv420p -c:v ffv1
colored deep.mkv 64x36 bt601 gbrp12le -c:v ffv1

# wide FILE COLOR TRANSFER PRIMARIES [NITS]   White is at 203 nits, unless given.
wide() {
    convert -f lavfi -i "$(flat "$2")" -vf "format=gbrpf32le,zscale=tin=bt709:pin=bt709:t=$3:p=$4:m=bt2020nc:npl=${5:-203},format=yuv420p10le" \
        -c:v libx265 -x265-params log-level=none -color_trc "$3" -color_primaries "$4" -colorspace bt2020nc "$1"
    play "$1"
}
wide hlg.mov 0xc03020 arib-std-b67 bt2020
shows 80:45 "192 48 32" 6
wide pq.mkv 0x30a060 smpte2084 bt2020
shows 80:45 "48 160 96" 6
wide p3.mp4 0xc03020 bt709 smpte432
shows 80:45 "192 48 32" 6
wide bright.mkv 0xff8040 smpte2084 bt2020 1000 # a highlight keeps its hue
shows 80:45 "240 124 63" 10

# A moving bar in two fields: no row may differ from the next, and each field is a frame.
bar=(-f lavfi -i color=black:size=160x96:rate=50:duration=1 -f lavfi -i color=white:size=30x96:rate=50:duration=1)
convert "${bar[@]}" -filter_complex 'overlay=x=t*400,tinterlace=interleave_top,setfield=tff' -flags +ilme+ildct -q:v 2 interlaced.ts
convert "${bar[@]}" -filter_complex 'overlay=x=t*400,tinterlace=interleave_bottom,setfield=bff' -flags +ilme+ildct -crf 8 camcorder.mov
for file in interlaced.ts camcorder.mov; do
    play $file --fps 50 --frames 8 --size 160x96
    edges=$(convert -start_number 3 -i drawn/%03d.png -vf format=gray,crop=160:4:0:40 -f rawvideo - | od -An -v -tu1 -w160 |
        awk '{ for (i = 1; $i < 128 && i < NF; i++); print i }' | uniq -c | awk '{ printf "%d:%d ", $1, $2 - last; last = $2 }')
    [[ $edges =~ ^4:[0-9]+\ (4:[789]\ ){4}$ ]] || fail "$file has edges $edges"
done

# Red, with a blue quarter at the upper left of the file's own frames.
flag="$(flat 0xc00000),format=yuv420p,drawbox=0:0:32:18:0x0000c0:fill"
convert -f lavfi -i "$flag" -crf 8 flag.mp4
for turn in 90:95:20 180:120:70 270:65:70; do
    cp flag.mp4 turned.mp4
    exiftool -quiet "-Rotation=${turn%%:*}" -overwrite_original turned.mp4
    play turned.mp4
    shows "${turn#*:}" "0 0 192" 12
done
shows 50:45 "0 0 0"
convert -f lavfi -i "$(flat 0xc00000 36x36),setsar=16/9" -pix_fmt yuv420p anamorphic.mp4
convert -i flag.mp4 -c copy -aspect 1:1 squeezed.mkv
play anamorphic.mp4
shows 3:45 "192 0 0"
play squeezed.mkv
shows 30:70 "0 0 0"
shows 40:70 "192 0 0" 12

# Half clear, and clear at its left. Half of the light of 192 is 140.
glass="color=size=64x36:duration=0.2,format=gbrap,geq=r=0:g=192:b=0:a='128*gt(X,16)'"
# shellcheck disable=SC2086
for kind in "hap.mov -c:v hap -format hap_alpha" "prores.mov -c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le" \
    "vp9.webm -pix_fmt yuva420p" "animation.mov -c:v qtrle" "png.mov -c:v png"; do
    convert -f lavfi -i "$glass" ${kind#* } "${kind%% *}"
    play "${kind%% *}"
    shows 100:45 "0 140 0"
    shows 10:45 "0 0 0"
done
for format in hap hap_q; do
    convert -f lavfi -i "$(flat 0xc08020)" -c:v hap -format $format "$format.mov"
    play "$format.mov"
    shows 80:45 "192 128 32" 6
done

# A name says nothing of what is in it, and a % is only a letter.
cp flag.mp4 misnamed.avi
convert -i flag.mp4 -frames:v 1 still.jpg
cp still.jpg '100%d.jpg'
for file in misnamed.avi '100%d.jpg'; do
    play "$file" --frames 3
    shows 20:20 "0 0 192" 12
done

convert -f lavfi -i testsrc2=size=64x36:duration=8 -g 25 whole.mp4
convert -i whole.mp4 -c copy -movflags faststart web.mp4
convert -i whole.mp4 -c copy whole.mkv
for file in whole.mp4 web.mp4 whole.mkv; do
    head -c $(($(stat -c %s $file) / 2)) $file >cut-$file
done
: >empty.mp4
yes "not a clip" | head -n 500 >notes.txt || true
head -c 9000 /dev/zero >zeros.mov
convert -f lavfi -i sine=duration=1 -i still.jpg -map 0 -map 1 -c:v copy song.mp3
convert -f lavfi -i "$(flat red 16400x2)" -c:v ffv1 too-wide.mkv
refuses "video: {file: cut-whole.mp4}" "damaged or cut off"
refuses "video: {file: empty.mp4}" "it is empty"
refuses "video: {file: notes.txt}" "no kind of picture or clip"
refuses "video: {file: zeros.mov}" "cannot be played"
refuses "video: {file: song.mp3}" "no picture, only sound"
refuses "video: {file: too-wide.mkv}" "16400x2, over the limit of 16384"
for file in cut-web.mp4 cut-whole.mkv; do
    refuses "video: {file: $file}" "it is cut off after"
    play $file --fps 2 --frames 20
    check [ "$(grep -c "plays only in part" "$log")" = 1 ]
done

# Nothing but the named file is opened.
convert -i whole.mp4 -c copy list.m3u8
convert -i whole.mp4 -c copy list.mpd
printf 'ffconcat version 1.0\nfile whole.mp4\n' >list.mp4
printf 'v=0\no=- 0 0 IN IP4 127.0.0.1\ns=x\nc=IN IP4 127.0.0.1\nt=0 0\nm=video 9 RTP/AVP 96\n' >list.sdp
for file in list.{m3u8,mpd,mp4,sdp}; do
    refuses "video: {file: $file}" "it is a playlist"
    refuses "image: {file: $file}" "the picture"
done
for address in http://127.0.0.1:9/whole.mp4 'concat:whole.mp4|whole.mp4' file:whole.mp4 pipe:0; do
    refuses "video: {file: '$address'}" "there is no such file"
done
