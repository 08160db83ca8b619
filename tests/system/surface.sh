#!/usr/bin/env bash
# What was public stays so, and the stored files of each format give the same show, however they are saved.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
samples=$PWD/tests/surface/format-1

tests/surface/names.sh "$MYXO" | LC_ALL=C sort >"$work/names"
LC_ALL=C sort tests/surface/names.tsv >"$work/promised"
! LC_ALL=C comm -13 "$work/names" "$work/promised" | grep . || fail "those are gone or changed, which breaks users' shows"
! LC_ALL=C comm -23 "$work/names" "$work/promised" | grep . || fail "add those to tests/surface/names.tsv"

# gives_values FILE   Each line is an address and its value.
gives_values() {
    local address value
    while read -r address value; do
        is "$address" "$value" || fail "$address is $(ask "$address"), not $value"
    done <"$1"
}

# plays_as_promised FOLDER
plays_as_promised() {
    mkdir -p "$XDG_CONFIG_HOME/myxo"
    cp "$1/settings.yaml" "$XDG_CONFIG_HOME/myxo"
    expect 0 "" check "$1"/*.yaml
    start "$1/set.yaml" --mapping "$1/mapping.yaml" --headless --size 32x18
    send /fader f 0.25
    send /curved f 0.5
    send /button f 1
    send /pad f 1
    send /deck/2/scene i 2
    gives_values "$samples/values.txt"
    stop
    rm "$XDG_CONFIG_HOME/myxo/settings.yaml"
}

plays_as_promised "$samples"

untidy="$work/Mes scènes (copy 2)"
mkdir "$untidy"
for file in "$samples"/*.yaml; do
    printf '\xef\xbb\xbf# Café\r\n\r\n' >"$untidy/${file##*/}"
    sed -E 's/: (-?[0-9.]+)$/: "\1"/; s/: off$/: No/; s/: yes$/: On/
        s/: (screen|horizontal|loudness|toggle|multiply|smooth)$/: \U\1/
        s/^([ -]*)([a-z_]+:)/\1\u\2/
        s/_color: .*/_color: [1, 0.533333333, 0]/; s/"#ff8800", "#ffffff"/"#F80", [1, 1, 1]/
        s/$/  \r/; /^[A-Z]/s/^/\r\n/' "$file" >>"$untidy/${file##*/}"
done
plays_as_promised "$untidy"

# resume FOLDER   The files that its checkpoint names are long gone, but for the timeline's.
resume() {
    sed "s|/home/vj/gig/t/|$PWD/tests/surface/|g" "$1/show.json" |
        install -D --mode=644 /dev/stdin "$XDG_STATE_HOME/myxo/show.json"
    start --resume --headless --size 32x18 --audio none
}

resume "$samples"
gives_values "$samples/resumed.txt"
stop

night=tests/surface/night-1
start $night/night.yaml --headless --size 32x18 --set /set/section=2 --set /deck/2/scene=2 --set /deck/2/side=b \
    --set /master/crossfader=0.5
gives_values $night/values.txt
stop
resume $night
gives_values $night/values.txt
stop

timeline=tests/surface/timeline-1
start $timeline/demo.yaml --headless --size 32x18 --audio none --set /timeline/playing=off --set /timeline/beat=10
await is /deck/1/scene scene
gives_values $timeline/values.txt
stop
resume $timeline
gives_values $timeline/values.txt
stop

stage=tests/surface/stage-1
cp $stage/myxo/settings.yaml "$XDG_CONFIG_HOME/myxo"
expect 0 "" check $stage/myxo/settings.yaml $stage/desk.yaml $stage/sending.yaml
start tests/surface/bare.yaml --headless --size 32x18 --audio none
gives_values $stage/values.txt
stop
rm "$XDG_CONFIG_HOME/myxo/settings.yaml"

# A copy, as a show makes its folders.
cp -r tests/surface/{look,saved}-1 "$work"
look=$work/look-1
XDG_CONFIG_HOME=$look expect 0 "" check "$look"/*.yaml
check [ "$("$MYXO" list scenes "$look/set.yaml" --json | jq -c 'map([.energy, .tags])')" = \
    '[[0.75,["techno","mine"]],[0.125,["techno","mine"]]]' ]
XDG_CONFIG_HOME=$look start "$look/set.yaml" --headless --size 32x18 --audio none --set /deck/2/scene=Calm
gives_values "$look/values.txt"
stop

# The first release wrote these itself: a snapshot, learned bindings, settings and a checkpoint.
saved=$work/saved-1
XDG_CONFIG_HOME=$saved resume "$saved"
send /my/fader f 0.5
gives_values "$saved/values.txt"
send /my/pad f 1
await is /deck/1/scene bonfire
stop

# replayed_colors JOURNAL [--count]   Each colour in turn that it shows, as red, green and blue bits.
replayed_colors() {
    gunzip <"tests/surface/$1.myxo.gz" >"$work/night.myxo"
    expect 0 "" render "$work/night.myxo" --fps 4 -o "$work/${1/\//-}/%02d.png"
    ffmpeg -nostdin -loglevel error -i "$work/${1/\//-}/%02d.png" -vf scale=1:1 -f rawvideo -pix_fmt rgb24 - |
        od -An -v -tu1 -w3 | awk '{ print ($1 > 99) ($2 > 99) ($3 > 99) }' | uniq "${@:2}" | xargs
}
check [ "$(replayed_colors format-1/night)" = "100 001 010 000" ] # red; blue by a cue; green by a saved file; black by a mapping
check [ "$(replayed_colors format-2/night)" = "100 010 001 010" ] # red; green by a long text; blue by a cue; green from its snapshot
# A shuffle that starts a bar late, and so changes on odd bars, which no phrase does.
check [ "$(replayed_colors format-2/autopilot --count)" = "10 100 6 010 6 001 7 110 6 011 2 010" ]
check [ "$(replayed_colors format-3/night)" = "000 100 110 100 110 001 000" ] # a breakdown is red, a build green and a drop blue
# With Link and a timeline's music: red by a key in Rocket; yellow until a lighting desk goes; blue added by a message.
check [ "$(replayed_colors format-3/demo)" = "000 100 110 100 101" ]
