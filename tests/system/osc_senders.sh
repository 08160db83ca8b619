#!/usr/bin/env bash
# Values as other programs write them, in real packets.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# raw ADDRESS [REST]   What oscsend cannot write. The rest is in printf's escapes.
raw() {
    { printf '%s' "$1" && head -c $((4 - ${#1} % 4)) /dev/zero && printf '%b' "${2:-}"; } >"$work/packet"
    cat "$work/packet" >"/dev/udp/127.0.0.1/$port"
}
# gives ADDRESS ANSWER [TYPES VALUE...]
gives() {
    send "$1" "${@:3}"
    await is "$1" "$2"
}

cd "$work"
cat >a.yaml <<'END'
layers:
  m: {chain: {physarum: {count: 10000}}}
  t: {chain: {text: }}
END
echo "controls: [{osc: /go, to: /master/blackout, mode: toggle}, {osc: /level, to: /master/brightness},
  {osc: /xy, to: /deck/1/layer/t/text/position}]" >pad.yaml
start a.yaml --headless --size 32x18 --audio none --mapping pad.yaml --journal night.myxo
color=/deck/1/layer/t/text/color
text=/deck/1/layer/t/text/text

raw $color ',r\0\0\xff\x33\x00\x80'
await is $color "1 0.2 0"
gives $color "0.25 0.5 0.75" ffff 0.25 0.5 0.75 0.1
gives $color "0 1 0.5" iidh 0 1 0.5 1
gives $color "0 0.2 1" s "#0033ff80"
gives $color "1 0 0.5" ssss 1 0 0.5 1
raw $color ',[fff]\0\0\x3f\0\0\0\0\0\0\0\x3f\x80\0\0'
await is $color "0.5 0 1"
raw $color ',r\0\0\x00\xff\x00\x00'
await is $color "0 1 0"
gives $color "1 1 0" iii 255 128 0
await logged "divide by 255"
raw /deck/1/layer/m/physarum/palette ',rr\0\x00\x00\x10\xff\xff\x88\x00\xff'
await is /deck/1/layer/m/physarum/palette "#000010 #ff8800"
gives /deck/1/layer/t/text/position "10 -20" si 10 -20

gives $text "Room 2 open" sis Room 2 open
gives $text "3 to go at 0.1" fSssf 3 to go at 0.1
gives $text "10 9 8 7 6 5" iiiiii 10 9 8 7 6 5
gives $text "20 15" ff 20 15
gives $text 447700900123 h 447700900123
gives $text "a true story" cTs a story
gives $text bang s bang
gives $text "" s ""

gives /master/blackout 1 s 1.0
gives /master/blackout 0 s 0.25
gives /tempo/bpm/ 97.5 S 97.5
gives /deck/2/blend add c 1

# Each press selects another deck.
raw /deck/2/select
await is /status/selected 2
printf '#bundle\0\0\0\0\0\0\0\0\0\0\0\0\x18/_samplerate\0\0\0\0,f\0\0\x42\x70\0\0\0\0\0\x10/deck/3/select\0\0' >packet
cat packet >"/dev/udp/127.0.0.1/$port"
await is /status/selected 3
deck=3
for press in "s bang" I N T "s 1.0" "i 127"; do
    deck=$((deck % 4 + 1))
    read -ra words <<<"$press"
    send /deck/$deck/select "${words[@]}"
    await is /status/selected $deck
done
send /deck/2/select F
send /deck/2/select s 0.0
raw /deck/2/select '\0\0\0\0'
await logged "have no type tags"
await_frames 2
check is /status/selected $deck

send /go s bang
await is /master/blackout 1
raw /go
await is /master/blackout 0
send /level s 0.25
await is /master/brightness 0.25
send /xy ff 1 0
await is /deck/1/layer/t/text/position "150 -150"

echo "/tempo/bpm 60;" >"/dev/udp/127.0.0.1/$port"
await logged "plain text, not OSC"
send /tempo/bpm ff 60 70
await logged "takes 1 value, not 2"
check is /tempo/bpm 97.5
check [ "$(grep -c ignored: "$log")" = 3 ]
stop

# A journal keeps a message's numbers and its words, and its replay refuses no more than the night did.
expect 0 "takes 1 value, not 2" render night.myxo -o last.png
check [ "$(grep -c ignored: "$log")" = 1 ]
