#!/usr/bin/env bash
# Ableton Link, lights, a desk and a stream, with another machine.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh
command -v rig-peer >/dev/null || fail "this must run in net-rig.sh, or it would join real sessions"
# shellcheck source=tests/support/wine.sh
source tests/support/wine.sh

mkdir -p "$app_data/Roaming/myxo"
echo "lights: {par: {to: sacn, universe: 5, point: [0.5, 0.5]}}" >"$app_data/Roaming/myxo/settings.yaml"
echo "controls: [{dmx: 1, universe: 6, to: /deck/2/opacity}]" >desk.yaml
scene_of "solid: {color: '#800000'}"

# A desk that sends what the light is sent, under its own name and on the next universe.
rig-peer /usr/bin/python3 - <<'END' &
from socket import *
desk = socket(AF_INET, SOCK_DGRAM)
desk.bind(("239.255.0.5", 5568))
desk.setsockopt(IPPROTO_IP, IP_ADD_MEMBERSHIP, inet_aton("239.255.0.5") + inet_aton("10.77.0.2"))
sender = socket(AF_INET, SOCK_DGRAM)
while packet := bytearray(desk.recv(1000)):
    packet[22:38], packet[44:48], packet[114] = bytes(range(16)), b"desk", 6
    sender.sendto(packet, ("239.255.0.6", 5568))
END
desk=$!
rig-peer "$TOOLS/link_peer" 137 >/dev/null &
peer=$!
rig-peer ffmpeg -nostdin -loglevel fatal -i 'srt://10.77.0.2:9000?mode=listener' -frames:v 1 "$work/streamed.png" &
start scene.yaml --windowed --size 64x36 --audio none --mapping desk.yaml --osc-allow 10.77.0.2 --link \
    --share srt://10.77.0.2:9000 --set /master/effect/bloom/amount=0 --set /deck/2/opacity=1

await answers /tempo/bpm '== 137'
await test -s "$work/streamed.png"
await logged "a desk is sending universe 6"
send /master/brightness f 0
await is /deck/2/opacity 0
quit_window
check near '128 0 0' 20 "$(color_at 32:18 -i "$work/streamed.png")"
kill "$desk" "$peer"
