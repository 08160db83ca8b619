#!/usr/bin/env bash
# Recording and sharing, through the real encoders.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh

cd "$work"
mkdir -p "$XDG_CONFIG_HOME/myxo"
echo "record_folder: $work/takes" >"$XDG_CONFIG_HOME/myxo/settings.yaml"
ffmpeg -nostdin -loglevel error -f lavfi -i "aevalsrc='0.8*sin(2*PI*1000*t)*lt(mod(t+0.2,0.53),0.02)':d=53:s=44100" clicks.wav
cat >white.fs <<'END'
/*{"INPUTS": [{"NAME": "light", "TYPE": "float", "DEFAULT": 0}]}*/
void main() { gl_FragColor = vec4(isf_FragNormCoord.y > 0.5 ? vec3(0.1, 0.3, 0.7) : vec3(0.75 * step(0.5, light)), 1); }
END
echo "{layers: {a: {chain: {w: {node: white.fs}}}}, modulate: [{from: audio/onset/mid, to: a/w/light}]}" >flash.yaml
play() {
    start flash.yaml --headless --quality 1 --size 65x36 --audio clicks.wav --set /master/effect/bloom/amount=0 "$@"
}

# probe FILE ENTRIES
probe() {
    ffprobe -loglevel error -show_entries "$2" -of csv=p=0 "file:$1" | xargs
}
# decodes FILE SECONDS   At least that much of picture and of sound.
decodes() {
    ffprobe -loglevel quiet -show_entries frame=media_type,pts_time -of csv=p=0 "file:$1" | awk -F, -v wanted="$2" '
        $2 != "" { if (!($1 in first)) first[$1] = $2; last[$1] = $2 }
        END { exit !(last["video"] - first["video"] >= wanted && last["audio"] - first["audio"] >= wanted) }'
}
encoder() {
    pgrep --parent "$(show_process)" --full "myxo-media record"
}
# Prints, for each click, how many of the recording's frames lie between it and its flash.
frames_from_click_to_flash() {
    {
        ffmpeg -nostdin -copyts -i "file:$1" -vn -af silencedetect=n=0.1:d=0.2 -f null - 2>&1 | sed -n 's/.*silence_end: \([0-9.]*\).*/click \1/p'
        ffmpeg -nostdin -loglevel error -copyts -i "file:$1" -an -vf "crop=8:8:0:24,signalstats,metadata=print:file=-" -f null - |
            awk -F'[:=]' '/pts_time/ { time = $NF } /YAVG/ { print ($2 > 100 && !lit ? "flash" : "frame"), time; lit = $2 > 100 }'
    } | awk '$1 == "click" { clicks[++count] = $2; next }
        { frames[++frame_count] = $2; if ($1 == "flash") flashes[frame_count] = $2 }
        END { for (c = 1; c <= count; c++) for (f in flashes) if ((flashes[f] - clicks[c]) ^ 2 < 0.06) {
            between = 0
            for (i in frames) between += i != f && (frames[i] - clicks[c]) * (frames[i] - flashes[f]) < 0
            printf "%d %.0f\n", between, 1000 * (flashes[f] - clicks[c]) } }'
}

is_tagged_and_true() {
    [[ $(probe "$1" stream=color_range,color_space,color_transfer,color_primaries) = tv,bt709,bt709,bt709* ]] &&
        near "26 77 178" 3 "$(color_at 4:4 -i "file:$1")"
}

name="-it's \"a\": take.mkv"
play --record "$name"
await_frames 450
stop
check [ "$(probe "$name" stream=codec_name,width,height,sample_rate,channels)" = "h264,66,36 aac,48000,2" ]
seconds=$(sed -n 's/.*take.mkv, \([0-9.]*\) s with.*/\1/p' "$log")
check holds "($(probe "$name" format=duration) - $seconds) ^ 2 < 0.02 && ($seconds - $(sed -n 's/.*frames in \([0-9.]*\) s.*/\1/p' "$log")) ^ 2 < 1"
frames_from_click_to_flash "$name" >lags
echo "flash after click, in ms: $(cut -d' ' -f2 lags | xargs)"
check holds "$(wc -l <lags) >= 8 && $(grep -c '^0' lags) * 2 > $(wc -l <lags)"
check is_tagged_and_true "$name"

# Everything is killed, the encoder first.
for file in killed.mkv killed.mp4; do
    echo precious >$file
    play --record $file
    await decodes "${file/./-2.}" 2
    kill -KILL "$(encoder)" "$pid"
    wait "$pid" || true
    pid=
    check decodes "${file/./-2.}" 2
    check [ "$(cat $file)" = precious ]
    log=$work/render.log expect 1 "is a recording of a show" render flash.yaml --frames 1 -o "${file/./-2.}"
done

# A stalled encoder costs frames of the recording, and none of the show.
play --size 640x360
send /record/enabled i 1
await answers /record/seconds '>= 1'
stalled=$(encoder)
kill -STOP "$stalled"
await answers /record/dropped '> 30'
await_frames 30
kill -CONT "$stalled"
seconds=$(($(ask /record/seconds) + 3))
await answers /record/seconds ">= $seconds"
send /record/enabled i 0
await logged "frames dropped"
check decodes takes/*.mkv $((seconds - 1))
send /record/enabled i 1
await encoder >/dev/null
kill -KILL "$(encoder)"
await logged "ends here"
await is /record/enabled 0
send /record/enabled i 1
await encoder >/dev/null
kill -STOP "$(encoder)"
stop
check logged "myxo-media has stalled"

# The receiver comes late, goes, and comes again.
stream_port=$((20000 + RANDOM % 10000))
play --share "tcp://127.0.0.1:$stream_port/secret"
await logged "cannot send to tcp://127.0.0.1:$stream_port: Connection refused"
for received in first.ts second.ts; do
    timeout 60 ffmpeg -nostdin -loglevel error -i "tcp://127.0.0.1:$stream_port?listen" -t 1.5 -c copy $received
    check decodes $received 1
done
stop
check [ "$(grep -c secret "$log")" = 0 ]

quick=(flash.yaml --headless --size 64x36 --audio none --osc-port 0 --panel-port 0 --duration 2)
expect 0 "sending to standard output" "${quick[@]}" --share -
check decodes out 0.5
expect 0 "cannot send to /dev/null" "${quick[@]}" --share /dev/null
expect_without_media 0 "cannot start $work/myxo-media" "${quick[@]}" --record none.mkv
check [ ! -e none.mkv ]

# Where a better encoder is missing, or does not open, the next one records.
for file in fallback.mkv fallback.mp4; do
    MYXO_ENCODERS=h264_nvenc,h264_vaapi,mpeg4 expect 0 "recording: finished" "${quick[@]}" --set /master/effect/bloom/amount=0 --record $file
    check near "26 77 178" 3 "$(color_at 4:4 -i $file)"
done
check is_tagged_and_true fallback.mkv
MYXO_ENCODERS=none expect 0 "no encoder opens for its picture" "${quick[@]}" --record none.mkv
check [ ! -e none.mkv ]

# Every part of the colour cube comes back, live and rendered.
cat >cube.fs <<'END'
/*{}*/
void main() {
    int patch_number = int(isf_FragNormCoord.x * 9.0) + 9 * int(isf_FragNormCoord.y * 3.0);
    gl_FragColor = vec4(0.1 + 0.38 * vec3(patch_number % 3, patch_number / 3 % 3, patch_number / 9), 1);
}
END
cube=(cube.fs --size 288x96 --quality 1 --set /master/effect/bloom/amount=0)
patches() {
    convert "$@" -frames:v 1 -vf scale=flags=accurate_rnd+full_chroma_int,format=rgb24,scale=9:3:flags=neighbor+accurate_rnd+full_chroma_inp+full_chroma_int \
        -f rawvideo - | od -An -v -tu1 | xargs
}
expect 0 "" render "${cube[@]}" --frames 1 -o cube.png
expect 0 "recording: finished" "${cube[@]}" --headless --audio none --osc-port 0 --panel-port 0 --duration 3 --record live.mp4
for file in cube.{mp4,mov,mkv,webm}; do
    expect 0 "" render "${cube[@]}" --seconds 2 --fps 5 -o "$file"
done
for file in live.mp4 cube.{mp4,mov,mkv,webm}; do
    check near "$(patches -i cube.png)" 3 "$(patches -sseof -0.5 -i "$file")"
done

expect 2 "end the name in .mkv" "${quick[@]}" --record night.avi
expect 2 "cannot share to" "${quick[@]}" --share ftp://localhost
