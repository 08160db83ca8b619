#!/usr/bin/env bash
# Once it is running, the render thread allocates nothing, whatever the nodes, hands and music do,
# and even while a problem stands.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# busy_scene NAME LAYERS   With fifty routes.
busy_scene() {
    local sources=(audio/bass audio/onset/low lfo/sine macro/1 audio/level)
    printf 'layers:\n%s\nmodulate:\n' "$2" >"$work/$1.yaml"
    for i in $(seq 50); do
        echo "  - {from: ${sources[i % 5]}, to: a/opacity, amount: -0.01}"
    done >>"$work/$1.yaml"
}

ffmpeg -nostdin -loglevel error -f lavfi -i testsrc=size=32x18:duration=600:rate=10 "$work/clip.mkv"
tone "$work/tone.wav" 80 5
busy_scene one "  a: {chain: {physarum: {count: 20000, flow: b}, trails: {}}}
  b: {blend: add, chain: {fluid: {rows: 32}}}"
busy_scene two "  a: {chain: {particles: {count: 200}, bloom: {}}}
  b: {blend: add, chain: {text: {}}}
  c: {blend: add, chain: {image: {file: missing.png}}}"
busy_scene three "  a: {chain: {swarm: {count: 300}}}
  b: {blend: add, chain: {video: {file: clip.mkv}}}"
busy_scene four "  a: {chain: {aquarium: {count: 100, terrain: off}}}
  b: {blend: add, chain: {reaction: {}, relief: {}}}"

LD_PRELOAD=$TOOLS/liballocations.so start "$work"/{one,two,three,four}.yaml --unsupervised --headless \
    --size 32x18 --quality 1 --audio "$work/tone.wav" --journal "$work/night.myxo" \
    --set /deck/2/scene=2 --set /deck/3/scene=3 --set /deck/4/scene=4

await_frames 60

turn_knobs() {
    for value in $(seq 0.1 0.1 0.9); do
        send '/deck/*/macro/1' f "$value"
        send /master/effect/bloom/amount f "$value"
        await_frames 8
    done
}

# count_while COMMAND...
count_while() {
    : >"$log"
    kill -USR2 "$pid"
    "$@"
    kill -USR2 "$pid"
    await_frames 2
}

change_scene() {
    send /deck/1/next
    await_frames 8
}

# Each shader that is compiled ahead is an allocation when it arrives.
await is /status/compiling 0
count_while turn_knobs
! grep -qa allocated: "$log" || fail "the render thread allocated"
count_while change_scene
check grep -qa allocated: "$log"
stop
