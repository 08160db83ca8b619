#!/usr/bin/env bash
# A sound server's inputs by name, told apart by their tones. It runs under PulseAudio and PipeWire.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/sound.sh
source tests/support/sound.sh

# The end of myxo's last line about the sound.
last_said() {
    [[ $(grep -a "audio: " "$log" | tail -n 1) == *"$1" ]]
}
# hears low|mid|high NAME
hears() {
    await last_said "listening to $2"
    case $1 in
    low) hears_only bass band/2 mid high ;;
    mid) hears_only mid band/9 bass high ;;
    high) hears_only high band/15 bass mid ;;
    esac
}
# The level takes longer to die away than another input would to open.
misses() {
    await is /audio/level 0
    check last_said "playing without sound, and trying again"
}
echo "layers: {}" >"$work/a.yaml"
begin() {
    start "$work/a.yaml" --headless --size 16x9 --unsupervised --set /master/effect/bloom/amount=0 "$@"
}
mkdir -p "$XDG_CONFIG_HOME/myxo"
choose() {
    echo "audio: {input: '$1'}" >"$work/settings.yaml"
    mv "$work/settings.yaml" "$XDG_CONFIG_HOME/myxo"
}
listed() {
    grep -qxF "$1"$'\taudio' "$work/out"
}

tone "$work/low.wav" 70 150 -ar 8000
tone "$work/mid.wav" 1000 150 -ar 8000
tone "$work/high.wav" 9000 150 -ar 24000
plug_output room Room
plug_output stage Stage
play_on rig "$work/low.wav"
music=$!
play_on room "$work/mid.wav"
play_on stage "$work/high.wav"

long=$(printf 'Пульт%.0s' {1..30})
cut=$(printf 'Пульт%.0s' {1..25})Пу # 254 bytes: the next letter would be cut in two
plug_input microphone "USB Mixer Microphone" room
plug_input 2i2 "USB Mixer" stage
plug_input left_twin Twin room
plug_input right_twin Twin stage
plug_input long "$long" stage
make_default sink rig
make_default source microphone

expect 0 "" list devices
for name in default monitor "USB Mixer" "Monitor of Stage" "Twin (left_twin)" "Twin (right_twin)" "$cut"; do
    check listed "$name"
done

# The default input is the desktop's to change, and its mixer's to move.
begin
hears mid "USB Mixer Microphone"
make_default source 2i2
hears high "USB Mixer"
make_default source microphone
hears mid "USB Mixer Microphone"
move_myxo_to rig.monitor
hears low "Monitor of Null Output"

choose "Twin (right_twin)"
hears high "Twin (right_twin)"
choose "Twin (left_twin)"
hears mid "Twin (left_twin)"
choose "$cut"
hears high "$cut"
choose "null out"
hears low "Monitor of Null Output"
choose right_twin
hears high "Twin (right_twin)"
unplug right_twin
misses

choose monitor
hears low "Monitor of Null Output"
plug_output headphones Headphones
play_on headphones "$work/high.wav"
kill $music # or the server would move it to the headphones
make_default sink headphones
hears high "Monitor of Headphones"

# The name is also a part of the microphone's, and the microphone is where a server moves streams.
choose "usb mixer"
hears high "USB Mixer"
unplug 2i2
misses
plug_input 2i2.2 "USB Mixer" stage
hears high "USB Mixer"
stop

# As an interface's channels may be labelled: with no positions, and as surround sound.
ffmpeg -nostdin -loglevel error -f lavfi -i "aevalsrc=$(printf 'sin(2*PI*%s*t)/8|' 1000 1000 9000 9000)sin(2*PI*70*t)/8|0:s=24000:d=1" \
    -f s16le "$work/second.raw"
for _ in {1..150}; do cat "$work/second.raw"; done >"$work/six.raw"
surround=front-left,front-right,rear-left,rear-right,front-center,lfe
for map in aux0,aux1,aux2,aux3,aux4,aux5 $surround; do
    plug_output "cables_${map%%,*}" Cables "$map"
    plug_input "interface_${map%%,*}" "Interface ${map%%,*}" "cables_${map%%,*}" "$map"
    play_on "cables_${map%%,*}" "$work/six.raw" --raw --rate=24000 --channels=6 --channel-map="$map"
done
make_default source interface_aux0
begin --audio default --audio-channels 3,4
hears high "Interface aux0"
choose microphone
await last_said "USB Mixer Microphone has only 2 channels; choose among those; playing without sound, and trying again"
choose "Interface front"
hears high "Interface front-left"
stop
begin
hears mid "Interface front-left"
stop
