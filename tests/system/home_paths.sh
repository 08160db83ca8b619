#!/usr/bin/env bash
# ~ is the home folder, wherever a path is given.
# shellcheck disable=SC2088 # myxo is to expand them
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

mkdir -p "$work/my home/logos" "$work/gig/~" "$XDG_CONFIG_HOME/myxo"
cp "$(fc-match -f '%{file}' sans)" "$work/my home/own.ttf"
cp tests/shaders/{card.fs,filter.fs} "$work/my home"
export HOME="$work/my home"
cd "$work/gig"

# fill COLOUR FILE
fill() {
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "color=$1:32x18" -frames:v 1 "$2"
}
# shows CHANNEL NODE
shows() {
    echo "layers: {a: {chain: {$2}}}" >s.yaml
    expect 0 "" render s.yaml --output='~/out.png' --size 32x18 --frames 2
    holds "$(mean_of "$1" -i "$HOME/out.png") > 150"
}

fill red "$HOME/logos/a.png"
fill lime "$HOME/clip.mkv"
fill blue "./~/a.png"
fill blue "./~draft.png"
check shows r "image: {file: ~/logos/a.png}"
check shows g "video: {file: '~/clip.mkv'}"
check shows b "image: {file: ./~/a.png}"
check shows b "image: {file: ~draft.png}"
expect 0 "" check '~draft.png' './~' '~/logos/a.png' '~/logos'
expect 1 "which would be lost" render '~/logos/a.png' -o "$HOME/logos/a.png"
echo "layers: {a: {chain: {image: {file: ~/logos/a.png}}}}" >s.yaml
expect 1 "which would be lost" render s.yaml -o '~/logos/a.png'

# A shader still cannot import a picture from outside its own folder.
printf '/*{"IMPORTED": {"p": {"PATH": "~/logos/a.png"}}}*/\nvoid main() {}\n' >nosy.fs
expect 1 "outside the shader's own folder" check nosy.fs

cat >"$HOME/mine.yaml" <<'END'
layers:
  s: {chain: {s: {node: ~/card.fs}}}
  i: {chain: {image: {file: ~/logos/a.png, size: 0.5}}}
  t: {chain: {text: {font: ~/own.ttf}}}
END
echo "scenes: [~/mine, ~/logos/a.png]" >set.yaml
expect 0 "" check set.yaml
echo "controls: [{osc: /knob, to: /deck/2/opacity}]" >"$HOME/pad.yaml"
printf 'record_folder: "~"\nmaster: {chain: {f: {node: ~/filter.fs}}}\n' >"$XDG_CONFIG_HOME/myxo/settings.yaml"
tone "$HOME/bass.wav" 80 2
start set.yaml --headless --size 32x18 --audio='~/bass.wav' --mapping '~/pad.yaml' \
    --record='~/take.mkv' --journal='~/night.myxo'
await answers /audio/bass '> 0.5'
send /knob f 0.25
await is /deck/2/opacity 0.25
send /record/screenshot
await logged "screenshot: frame"
send /deck/1/snapshot
snapshot=$XDG_CONFIG_HOME/myxo/scenes/mine-2.yaml
await [ -s "$snapshot" ]
await [ -s "$HOME/take.mkv" ]
stop
check [ "$(grep -c ': ~/' "$snapshot")" = 3 ]
check compgen -G "$HOME/2*.png"

# Someone else replays the night: its scenes and shaders come from the journal.
expect 0 "" render '~/night.myxo' -o own.png
mv "$HOME" "$work/other"
export HOME=$work/other
rm "$HOME"/{mine.yaml,card.fs,filter.fs}
expect 0 "" render '~/night.myxo' -o other.png
check cmp own.png other.png
