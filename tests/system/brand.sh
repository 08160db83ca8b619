#!/usr/bin/env bash
# The shipped overlays show a set's brand, and a journal replays a changed name and the time of day.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

expect 0 "" check scenes/overlays/*.yaml

echo "layers: {}" >"$work/dark.yaml"
echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'><circle cx='1' cy='.5' r='.5'/></svg>" >"$work/logo.svg"
# is_lit OVERLAY BRAND CONDITION
is_lit() {
    echo "{scenes: [dark.yaml], overlay: $1, brand: {$2}}" >"$work/night.yaml"
    expect 0 "" render "$work/night.yaml" --size 96x54 --frames 1 -o "$work/x.png"
    check holds "$(mean_of r -i "$work/x.png") $3"
}
is_lit corner-logo "name: Zoë" "== 0"
is_lit corner-logo "logo: logo.svg" "> 1"
is_lit lower-third "logo: logo.svg" "== 0"
is_lit lower-third "name: Zoë" "> 5"

mkdir -p "$XDG_CONFIG_HOME/myxo"
echo "record_folder: $work/shots" >"$XDG_CONFIG_HOME/myxo/settings.yaml"
echo "layers: {a: {chain: {text: {says: clock, seconds: on}}}}" >"$work/dark.yaml"
start "$work/night.yaml" --headless --size 96x54 --journal "$work/night.myxo"
send /brand/name s "Last orders"
await_frames 20
send /record/screenshot
await logged "screenshot: frame"
stop
read -r frame shot < <(sed -n 's/.*screenshot: frame \([0-9]*\) is /\1 /p' "$log")
expect 0 "" render "$work/night.myxo" -o "$work/frames/%05d.png"
frames=("$work"/frames/*.png)
check cmp "${frames[frame]}" "$shot"
check holds "$(mean_of b -i "$shot") > 5"
