#!/usr/bin/env bash
# Real UDP packets, on loopback, against a playing myxo.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

knob=/deck/1/layer/mould/physarum
bound_to() {
    grep -qE "^ *[0-9]+: $1:$(printf %04X "$port") " /proc/net/udp
}
raw() {
    printf '%b' "$1" >"$work/packet"
    cat "$work/packet" >"/dev/udp/127.0.0.1/$port"
}

start --headless --size 64x36 --audio none
check bound_to 0100007F
send $knob/sensor_angle f 77.5
await is $knob/sensor_angle 77.5
send $knob/sensor_angle/norm i 1
await is $knob/sensor_angle 150
send $knob/attractor fd 1e9 -20
await is $knob/attractor "100 -20"
check is $knob/attractor/y/norm 0.4
send $knob/palette ss "#000" "#f80"
await is $knob/palette "#000 #f80"
send '/deck/{2,4}/blend' s add
await is /deck/4/blend add
check is /deck/3/blend screen
send /master/blackout T
await is /master/blackout 1
send /deck/2/scene s bonfire
await is /deck/2/scene bonfire
send /deck/2/next
await is /deck/2/scene wormhole

raw '#bundle\0\0\0\0\0\0\0\0\1\0\0\0\x14/tempo/bpm\0\0,i\0\0\0\0\0\x63\0\0\0\x14/audio/trim\0,i\0\0\0\0\0\6'
await is /audio/trim 6
await is /tempo/bpm 99

raw '/tempo/bpm\0\0,f\0\0\x7f\xc0\0\0'
raw '#bundle\0\0\0\0\0\0\0\0\1\x7f\0\0\0'
raw '/tempo/bpm\0\0,ff\0\0\0'
send /tempo/bpm s fast
send /app/quit
send $'/\e[2J' i 1
for text in NaN "malformed OSC bundle" "malformed OSC message" "not a number" "not open to OSC" "/?[2J"; do
    await logged "$text"
done
for i in $(seq 300); do
    raw "/no/$((1000 + i))\\0\\0\\0\\0,\\0\\0\\0"
done
await_frames 3
check is /tempo/bpm 99
check [ "$(grep -c /no/ "$log")" -lt 40 ]

first_log=$log
log=$work/second-log
expect 0 "cannot listen on UDP port $port" play --headless --size 16x9 --audio none --duration 0.1 --osc-port "$port" --panel-port 0
log=$first_log
stop

# Other loopback addresses stand in for other machines.
start --headless --size 64x36 --audio none --osc-allow 127.0.0.2
check bound_to 00000000
await ask /tempo/bpm 127.0.0.2
! ask /tempo/bpm 127.0.0.3 || fail "a host that was not allowed got an answer"
await logged "ignored OSC from 127.0.0.3"
stop
