#!/usr/bin/env bash
# A night of three sections is played over OSC, with saves and a crash, and replayed from its journal.
# With a folder and a size, it plays shipped scenes and keeps its screenshots there, to be looked at.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

gig="$work/Zoë's gig"
sets=$XDG_CONFIG_HOME/myxo/sets
mkdir -p "$gig" "$sets"
echo "record_folder: ${1:-$work/shots}" >"$XDG_CONFIG_HOME/myxo/settings.yaml"
cp scenes/sets/depot.svg "$gig"
cp scenes/pictures/emblem.png "$gig/zoe.png"
for name in ink koi name veins galaxy; do
    [ $# -gt 0 ] || printf 'layers: {m: {chain: {physarum: {count: 300000}}}}\nmacros: {energy: 0.5}\n' >"$gig/$name.yaml"
done
cat >"$gig/friday.yaml" <<'END'
brand: {name: Friday, logo: depot.svg}
overlay: corner-logo
hold: doors
modulate: [{from: beat/pulse, to: /master/effect/rgb_split/amount, amount: 0.1}]
sections:
  - {name: Warm-up, scenes: [ink, koi]}
  - name: DJ Zoë
    brand: {name: DJ Zoë, logo: zoe.png, palette: ["#100", "#ff2a00", "#fff"]}
    scenes: [{scene: name, title: Slow name, set: {macro/energy: 0.2}}, veins, forgotten]
  - {name: Close, brand: {logo: lost.png, palette: lagoon}, scenes: [galaxy]}
END
echo "scenes: [veins]" >"$sets/after.yaml"
cd "$gig"

shots=0
shoot() {
    await_frames "${1:-10}"
    send /record/screenshot
    shots=$((shots + 1))
    await eval "[ \$(grep -c 'screenshot: frame' '$log') = $shots ]"
}
# Long enough for a change of scene, however slowly frames come.
await_beats() {
    for _ in $(seq "$1"); do
        await eval "! is /tempo/beat $(ask_patiently /tempo/beat)"
    done
}
crash() {
    await_beats 2
    kill -KILL "$(show_process)"
    await has_restarted "$1"
}

start friday.yaml --headless --size "${2:-96x54}" --quality 1 --audio none --journal "$work/night.myxo" \
    --set /master/hold=on --set '/deck/*/transition_beats=1' --set /tempo/bpm=200
check grep -q forgotten <(ask_patiently /set/missing)
shoot 30
send /master/hold i 0
await_beats 5
shoot

send /set/next_section
send /cue/next
await is /deck/4/scene "Slow name"
send /deck/selected/macro/energy f 0.3
await_beats 2
send /cue/take
send /deck/2/scene i 2
send /deck/1/side s a
send /deck/2/side s b
send /overlay/scene s lower-third
await_beats 8
shoot
send /master/crossfader f 0.5
send /deck/2/speed f 0.25
send /deck/2/effect/mirror/amount f 1
shoot
send /hit/3/press f 1
shoot

# A crash while the file has a mistake, and a hit is down.
send /brand/name s "Zoë b2b Max"
cp friday.yaml mended
echo "  - {name: Encore" >>friday.yaml
await logged "friday.yaml was not reloaded"
crash 1
while read -r address value; do
    check is "$address" "$value"
done <<'END'
/set/section DJ Zoë
/brand/name Zoë b2b Max
/brand/logo zoe.png
/brand/amount 1
/deck/1/scene Slow name
/deck/1/macro/energy 0.3
/deck/2/scene veins
/deck/2/side b
/deck/2/speed 0.25
/deck/2/effect/mirror/amount 1
/master/crossfader 0.5
/overlay/scene lower-third
/hold/scene doors
/hit/3/press 0
END
await_beats 6
shoot

# The mended file names a scene and a logo that the show has never read.
cp depot.svg found.svg
echo "layers: {s: {chain: {solid: {color: '#204060'}}}}" >encore.yaml
sed 's/lost.png/found.svg/; s/, forgotten//; s/\[galaxy\]/[galaxy, encore]/' mended >friday.yaml
await logged "reloaded friday.yaml"
check is /set/missing ""
check is /set/section "DJ Zoë"
send /set/section i 3
send /deck/1/next
send /master/crossfader f 0
send /overlay/scene s corner-logo
await is /brand/logo found.svg
await_beats 8
shoot
send /deck/1/next
await is /deck/1/scene encore
send /master/hold i 1
await_beats 5
shoot

# Another set, saved during the night.
cp encore.yaml "$sets/blue.yaml"
echo "{title: After, scenes: [blue, veins]}" >"$sets/after.yaml"
await logged "reloaded $sets/after.yaml"
send /set/load s after
send /deck/1/next
await is /deck/1/scene blue
crash 2
check is /set/title After
check is /overlay/scene none
RESTARTS=2 stop
cp "$log" "$work/live.log"

cd "$work"
start --resume --forget journal --size 32x18
check is /set/load after
stop

# Nothing of the night is needed but the journal and the pictures.
rm -r "$gig"/*.yaml "$XDG_CONFIG_HOME"
expect 0 "" render night.myxo -o "frames/%05d.png"
frames=(frames/*.png)
compared=0
while read -r frame path; do
    compared=$((compared + 1))
    check cmp "${frames[frame]}" "$path"
    check holds "$(mean_of r -i "$path") + $(mean_of b -i "$path") > 2"
done < <(sed -n 's/.*screenshot: frame \([0-9]*\) is /\1 /p' live.log)
check [ $compared = $shots ]
