#!/usr/bin/env bash
# A USB controller, under a real kernel, through ALSA and PortMIDI.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

PATIENCE=240 # the machine is emulated
knob=/deck/1/layer/m/physarum/sensor_angle
echo "layers: {m: {opacity: 0, chain: {physarum: {count: 10000}}}}" | tee "$work/a.yaml" >"$work/b.yaml"
cat >"$work/pad.yaml" <<END
device: TestPad
controls:
  - {cc: 20, to: $knob, takeover: jump}
  - {note: 60, to: /master/blackout}
END

midi-plug TestPad
expect 0 "" list devices
check grep -q $'^TestPad MIDI 1\tmidi' "$work/out"
start "$work/a.yaml" "$work/b.yaml" --headless --size 16x9 --audio none --mapping "$work/pad.yaml"
await logged "TestPad MIDI 1 plays through $work/pad.yaml"
midi-send B0 14 7F
await is $knob 150
midi-send F0 7E 14 00 14 00 F7 90 3C 40 80 3C 00
await is /master/blackout 1
check is $knob 150

midi-unplug
await logged "TestPad MIDI 1 is gone"
midi-plug nanoKONTROL2
await grep -q "nanoKONTROL2 MIDI 1 plays through .*/nanokontrol2.yaml" "$log"
midi-send B0 01 7F B0 01 40
await answers /deck/2/opacity '< 0.51'
check is /deck/1/macro/1 0

midi-unplug
midi-plug Keys
await grep -q "Keys MIDI 1 plays through .*/generic.yaml" "$log"
midi-send C0 01
await is /deck/1/scene b
midi-send E0 7F 7F
await is /deck/1/macro/4 1

# Pulses come as fast as the emulated machine can send them; any tempo but the default proves them.
clock_is_followed() {
    amidi -p hw:FarEnd -i 20 -S "$(printf 'F0 F7 F8 %.0s' {1..100})"
    ! is /tempo/bpm 120
}
await clock_is_followed
stop
