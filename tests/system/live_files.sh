#!/usr/bin/env bash
# Files while playing: scenes, mappings and shaders that are saved, and audio from a file.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

mkdir "$work/data"
cp -r scenes mappings shaders "$work/data"
export MYXO_DATA=$work/data
knob=/deck/1/layer/m/physarum

# Saves as most editors do, by renaming over the file.
save() {
    cat >"$work/saving"
    mv "$work/saving" "$1"
}

echo "layers: {m: {chain: {physarum: {decay: 5}}}}" | save "$work/live.yaml"
echo "controls: [{osc: /fader, to: /deck/1/opacity}]" | save "$work/map.yaml"
tone "$work/high.flac" 8000 1
start "$work/live.yaml" --headless --size 64x36 --mapping "$work/map.yaml" --audio "$work/high.flac"
await answers /audio/high '> 0.8'
await answers /audio/bass '< 0.1'

send $knob/deposit f 2
await is $knob/deposit 2
echo "layers: {m: {chain: {physarum: {decay: 7}}}}" >"$work/live.yaml"
await is $knob/decay 7
check is $knob/deposit 2
echo "layers: {m: {chain: {physarum: {decay: soon}}}}" | save "$work/live.yaml"
await logged "live.yaml:1:40: decay: 'soon' is not a number"
check is $knob/decay 7

send /fader f 0.5
await is /deck/1/opacity 0.5
printf "controls:\n- {osc: /fader, to: /master/brightness}\n" | save "$work/map.yaml"
await logged "reloaded $work/map.yaml"
send /fader f 0.25
await is /master/brightness 0.25
check is /deck/1/opacity 0.5

# A locked folder makes the save fail, even for root, and holds up no other.
cp "$work/map.yaml" "$work/map.before"
exec {lock}<"$work"
flock "$lock"
send /learn/arm s /deck/3/opacity
send /fader f 1
await logged "map.yaml: another myxo is writing beside it"
check cmp "$work/map.yaml" "$work/map.before"
send /learn/arm s /deck/4/opacity
send /page/knob f 1
await logged "saved $XDG_CONFIG_HOME/myxo/mappings/learned-osc.yaml"
send /page/knob f 0.75
await is /deck/4/opacity 0.75
flock --unlock "$lock"
await grep -q /deck/3/opacity "$work/map.yaml"

mkdir -p "$XDG_CONFIG_HOME/myxo/scenes"
flat_scene "#f00" | save "$XDG_CONFIG_HOME/myxo/scenes/new.yaml"
await logged "new.yaml"
send /deck/2/scene s new
await is /deck/2/scene new

sed '5i oops' shaders/physarum/rule.glsl | save "$MYXO_DATA/shaders/physarum/rule.glsl"
await logged "rule.glsl was not reloaded"
check grep -qE "rule.glsl:[56]:[0-9]+: " "$log"
await_frames 3
save "$MYXO_DATA/shaders/physarum/rule.glsl" <shaders/physarum/rule.glsl
await grep -q "reloaded .*rule.glsl" "$log"
stop

expect 0 "no input is named 'Nothing 9000'" play --headless --size 16x9 --osc-port 0 --panel-port 0 \
    --audio "Nothing 9000" --duration 2
