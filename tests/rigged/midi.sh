#!/usr/bin/env bash
# A USB controller, under a real kernel, through ALSA and PortMIDI.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

PATIENCE=240 # the machine is emulated
knob=/deck/1/layer/m/bloom/amount
echo "layers: {m: {chain: {bloom: }}}" | tee "$work/a.yaml" >"$work/b.yaml"
cat >"$work/pad.yaml" <<END
device: TestPad
controls:
  - {cc: 20, to: $knob, takeover: jump}
  - {note: 60, to: /master/blackout, light: {on: 5}} # my own
  - {note: 61, to: /deck/4/opacity, value: 0, mode: hold}
END

play() {
    start "$work/a.yaml" "$work/b.yaml" --headless --size 16x9 --audio none --unsupervised --mapping "$work/pad.yaml"
    await logged "TestPad MIDI 1 plays through $work/pad.yaml"
}

midi-plug TestPad
expect 0 "" list devices
check grep -q $'^TestPad MIDI 1\tmidi' "$work/out"
play
midi-send B0 14 7F
await is $knob 3
midi-send F0 7E 14 00 14 00 F7 90 3C 40 80 3C 00
await is /master/blackout 1
check is $knob 3

# A burst of 1,000 events; only the last has this value.
midi-send "B0 $(for i in $(seq 999); do printf '14 %02X ' $((1 + i % 126)); done) 14 00"
await is $knob 0

send /learn/arm s /deck/3/opacity
await is /learn/arm /deck/3/opacity
midi-send B0 1E 10 F8 D0 40 B0 1E 13 1E 16 1E 19 1E 1C
await logged "saved $work/pad.yaml"
check grep -q "# my own" "$work/pad.yaml"
stop
play
midi-send B0 1E 7F 1E 00
await is /deck/3/opacity 0

midi-send 90 3C 40 80 3C 00 90 3D 40
await is /deck/4/opacity 0
midi-unplug
await logged "TestPad MIDI 1 is gone"
await is /deck/4/opacity 1
kill -STOP "$pid" # so that the far end listens before the light is sent
midi-plug TestPad
stdbuf -oL aseqdump --port f_midi >"$work/lights" &
listener=$!
await grep -q Waiting "$work/lights"
kill -CONT "$pid"
await grep -q "note 60, velocity 5" "$work/lights"
midi-send 90 3C 40 80 3C 00
await grep -q "Note off.*note 60" "$work/lights"
kill $listener

midi-unplug
midi-plug nanoKONTROL2
await grep -q "nanoKONTROL2 MIDI 1 plays through .*/nanokontrol2.yaml" "$log"
# myxo also hears the rig's far end, so its own lights come back as input and may move things once.
fader_moves_deck() {
    midi-send B0 01 7F B0 01 40
    is /deck/2/opacity 0.503937
}
await fader_moves_deck
check is /deck/1/macro/1 0

midi-unplug
midi-plug Keys
await grep -q "Keys MIDI 1 plays through .*/generic.yaml" "$log"
midi-send C0 01
await is /deck/1/scene b
midi-send E0 7F 7F
await is /deck/1/macro/4 1

# amidi rests at least 20 ms after each sysex, which paces the pulses at up to about 125 BPM.
send /tempo/bpm f 300
send /tempo/source s midi
await is /tempo/bpm 300
clock_is_followed() {
    amidi -p hw:FarEnd -i 20 -S "$(printf 'F0 F7 F8 %.0s' {1..100})"
    answers /tempo/bpm '< 150'
}
await clock_is_followed
stop
