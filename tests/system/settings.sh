#!/usr/bin/env bash
# The venue's settings, and myxo doctor.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

settings=$XDG_CONFIG_HOME/myxo/settings.yaml
mkdir -p "${settings%/*}"
cat >"$settings" <<'END'
# The cellar
audio: {input: none, trim: 3}
projector:
  gamma: 1.5 # it is dim
END
flat_scene "#fff" >"$work/white.yaml"
start "$work/white.yaml" --headless --size 32x18
check is /audio/trim 3
check is /projector/gamma 1.5
send /master/flash_limit i 0
await logged "/master/flash_limit: is not open to OSC"
check is /master/flash_limit 1
send /projector/test_card i 1
send /projector/top_left ff 0.125 0.75
await logged "saved $settings"
check grep -q "# The cellar" "$settings"
check grep -q "gamma: 1.5 *# it is dim" "$settings"
send /audio/gate f -40
send /projector/flip s both
await is /projector/flip both
stop

cp "$settings" "$work/narrow.yaml"
iconv -f UTF-8 -t UTF-16 "$work/narrow.yaml" | tee "$work/wide.yaml" >"$settings"
start "$work/white.yaml" --headless --size 32x18
send /audio/gate f -30
await logged "save it as UTF-8"
stop
check cmp "$settings" "$work/wide.yaml"
cp "$work/narrow.yaml" "$settings"

echo "master: {flash_limit: off}" >>"$settings"
start "$work/white.yaml" --headless --size 32x18
await logged "the flash limiter is off"
check is /projector/top_left "0.125 0.75"
check is /projector/flip both
check is /audio/gate -40
check is /projector/test_card 0

# says STATUS TEXT ARGUMENT...
says() {
    DISPLAY='' WAYLAND_DISPLAY='' expect "$1" "" doctor "$work/white.yaml" --panel-port 0 "${@:3}"
    grep -qF -- "$2" "$work/out" || fail "no '$2' in: $(cat "$work/out")"
}
log=$work/doctor.log
says 1 "cannot listen on UDP port $port" --osc-port "$port"
check grep -q "^PROBLEM  display  there is none" "$work/out"
check grep -q "^note     files    the flash limiter is off" "$work/out"
check grep -q "^[a-z ]*GPU " "$work/out"
says 1 "no input is named 'Nothing 9000'" --osc-port 0 --audio "Nothing 9000"
echo "controls: [{cc: 300, to: /master/brightness}]" >"$work/bad.yaml"
says 1 "1 mistake in scenes, mappings or settings" --osc-port 0 --mapping "$work/bad.yaml"
check logged "bad.yaml:1:"
says 1 "the journal can be saved" --osc-port 0 --lan --windowed --journal "$work/night.myxo" --set /master/hold=on
check grep -q "^ok  *files" "$work/out"
says 1 "the recording cannot be saved" --osc-port 0 --record /dev/null/night.mkv
says 1 "a --set is refused" --osc-port 0 --set /master/hlod=on
log=$work/log
stop

# A render is for no venue.
expect 0 "" render "$work/white.yaml" --size 32x18 --frames 1 -o "$work/white.png"
check holds "$(mean_of g -i "$work/white.png") > 230"
