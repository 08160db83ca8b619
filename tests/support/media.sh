# shellcheck shell=bash
# For tests of pictures, clips and sound files, after shell.sh.

convert() {
    ffmpeg -nostdin -loglevel error -y "$@"
}

# color_at X:Y FFMPEG_INPUT...   Red, green and blue of one pixel of the first picture.
color_at() {
    convert "${@:2}" -frames:v 1 -vf "scale=flags=accurate_rnd+full_chroma_int,format=rgb24,crop=1:1:$1" -f rawvideo - |
        od -An -tu1 | xargs
}

# near 'NUMBERS' TOLERANCE 'NUMBERS'
near() {
    awk -v wanted="$1" -v most="$2" -v got="$3" 'BEGIN {
        count = split(wanted, first); if (split(got, second) != count) exit 1
        for (i = 1; i <= count; i++) if ((first[i] - second[i]) ^ 2 > most ^ 2) exit 1 }'
}

# The next three work in the current folder, on a scene of one NODE.
scene_of() {
    echo "layers: {a: {chain: {$1}}}" >scene.yaml
}

# draw NODE [FLAG...]   Into drawn/000.png and on, 160x90, with no bloom.
draw() {
    scene_of "$1"
    rm -rf drawn
    expect 0 "" render scene.yaml -o drawn/%03d.png --size 160x90 --frames 1 \
        --set /master/effect/bloom/amount=0 --set /master/flash_limit=off "${@:2}"
}

# refuses NODE MESSAGE   In one line.
refuses() {
    scene_of "$1"
    expect 1 "$2" check scene.yaml
    [ "$(wc -l <"${log:?}")" = 1 ] || fail "not one line about $1"
}

# shows X:Y 'R G B' [TOLERANCE]   In the first picture that was drawn.
shows() {
    local seen
    seen=$(color_at "$1" -i drawn/000.png)
    near "$2" "${3:-4}" "$seen" || fail "$(cat scene.yaml) shows $seen at $1, not $2"
}

# The strongest channel at the centre of each picture that was drawn, as in 2r40g.
color_runs() {
    convert -i drawn/%03d.png -vf format=rgb24,crop=1:1:80:45 -f rawvideo - | od -An -v -tu1 -w3 |
        awk '{ print ($1 > $2 && $1 > $3 ? "r" : $2 > $3 ? "g" : "b") }' | uniq -c | tr -d ' \n'
}
