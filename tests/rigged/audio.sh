#!/usr/bin/env bash
# Tones through a real sound server, and through PortAudio.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/sound.sh
source tests/support/sound.sh

# while_playing FILE COMMAND...
while_playing() {
    rig-play "$1" &
    local player=$!
    "${@:2}"
    kill $player
    wait $player || true
}

tone "$work/low.wav" 70 100
tone "$work/mid.wav" 1000 100 -af 'pan=stereo|c0=c0|c1=-1*c0'
tone "$work/high.wav" 9000 100 -af 'pan=stereo|c0=0*c0|c1=c0'

start --headless --size 32x18 --unsupervised
await logged "audio: listening to"
check is /audio/level 0
while_playing "$work/low.wav" hears_only bass band/2 mid high band/9
while_playing "$work/mid.wav" hears_only mid band/9 bass high band/2
while_playing "$work/high.wav" hears_only high band/15 bass mid band/9
await is /audio/level 0
rig-freeze
await logged "stopped sending"
stop
rig-thaw

# With another default input, only the monitor can hear what plays.
pactl load-module module-null-source source_name=microphone >/dev/null
pactl set-default-source microphone

# The input can be changed while the show plays.
cat >"$work/inputs.yaml" <<'END'
controls:
  - {osc: /to/monitor, to: /audio/input, value: monitor}
  - {osc: /to/default, to: /audio/input, value: default}
END
switch_inputs() {
    send /to/monitor
    hears_only bass band/2 high
    check answers /audio/peak '> -30'
    send /to/default
    await is /audio/level 0
    await answers /audio/peak '< -80'
}
start --headless --size 32x18 --unsupervised --audio none --mapping "$work/inputs.yaml"
while_playing "$work/low.wav" switch_inputs
stop

# An ALSA device is heard by a part of its name, and its whole name wins over a part of a server's.
echo "pcm.output { type pulse device rig.monitor } pcm.turntable { type pulse device rig.monitor }" >>"$ALSA_CONFIG_PATH"
plug_input desk "Output of the desk" rig
for name in output:output turn:turntable; do
    start --headless --size 32x18 --unsupervised --audio "${name%:*}"
    while_playing "$work/low.wav" hears_only bass band/2 high
    check logged "listening to ${name#*:}"
    stop
done

start --headless --size 32x18 --unsupervised --audio monitor --audio-channels 2
while_playing "$work/high.wav" hears_only high band/15 bass

"$MYXO" play --headless --size 32x18 --osc-port 0 --panel-port 0 --audio "$work/low.wav" --duration 90 2>/dev/null &
aloud=$!
hears_only bass band/2 high
kill $aloud
wait $aloud
stop
