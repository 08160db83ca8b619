#!/usr/bin/env bash
# A clip from late in a night: its take's sound lines up by itself, and what comes before is hurried.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
# shellcheck source=tests/support/media.sh
source tests/support/media.sh
cd "$work"

tone hum.wav 440 2
cat >clock.fs <<'END'
/*{}*/
void main() { gl_FragColor = vec4(0.5 + 0.2 * sin(TIME), 0.5 + 0.2 * cos(TIME), RENDERSIZE.y > 50.0, 1.0); }
END
echo "layers: {a: {chain: {clock.fs: }}}" >clock.yaml
has_taken() {
    await answers /record/seconds "> $1"
}

# place_of TAKE   In seconds, as myxo tells it.
place_of() {
    expect 0 "into its journal" check "$1"
    sed -n 's/.*which is 0:\([0-9]*\):\([0-9.]*\) into.*/\1 \2/p' "$log" | awk '{ print 60 * $1 + $2 }'
}

# silence_of VIDEO   The seconds before its sound begins.
silence_of() {
    convert -i "$1" -ac 1 -ar 4000 -f u8 - | od -An -v -tu1 -w1 | awk '!found && $1 > 133 { found = NR } END { print found / 4000 }'
}

for ending in mkv mp4 ts; do
    start clock.yaml --headless --size 96x54 --audio hum.wav --journal $ending.myxo --record night.$ending
    has_taken 1.5
    kill -KILL "$(show_process)"
    await has_restarted 1
    has_taken 4
    RESTARTS=1 stop
    mv $ending.myxo "kept $ending.myxo"
    place=$(place_of night-2.$ending)
    check holds "$place > 1.4"
    expect 0 "has a restart at 0:" check "kept $ending.myxo"
    restart=$(sed -n 's/.*restart at 0:\(.*\):\(.*\)/\1 * 60 + \2/p' "$log")
    check holds "$restart > 1.4 && $restart < $place + 0.1"
    expect 0 "night-2.$ending begins" render "kept $ending.myxo" --audio night-2.$ending --fps 5 -o whole.mkv
    check holds "($(silence_of whole.mkv) - $(silence_of night-2.$ending) - $place) ^ 2 < 0.1 ^ 2"
done
expect 1 "recorded beside another journal" render "kept mkv.myxo" --audio night-2.ts -o wrong.mkv
check [ ! -e wrong.mkv ]
expect 0 "" render "kept mkv.myxo" --audio night-2.ts --audio-at 0 --fps 5 -o forced.mkv
check holds "($(silence_of forced.mkv) - $(silence_of night-2.ts)) ^ 2 < 0.1 ^ 2"

# What played before the crash is passed over, and the frames are those of the whole night.
late=$(awk "BEGIN { print int($place) + 4 }")
expect 0 "" render "kept ts.myxo" --fps 1 -o whole/%d.png
expect 0 "" render "kept ts.myxo" --fps 1 --from "$late" --frames 1 -o late.png
check cmp "whole/$late.png" late.png

# The shader has kept its time through the hurry, and has its size again.
expect 0 "" render "kept ts.myxo" --fps 1 --from "$late" --frames 1 --lead-in 1 -o hurried.png
check near "$(color_at 9:9 -i late.png)" 4 "$(color_at 9:9 -i hurried.png)"
check holds "$(mean_of b -i hurried.png) > 200"
expect 2 "--lead-in is for a journal" render clock.yaml --lead-in 1 -o never.png

# interrupt OUTPUT CONDITION FLAG...
interrupt() {
    "$MYXO" render clock.yaml --size 96x54 --seconds 80000 -o "$1" "${@:3}" 2>"$log" &
    pid=$!
    await eval "$2"
    kill -TERM $pid
    wait $pid && fail "an interrupted render succeeded"
    pid=
}
interrupt empty.mkv '[ -e empty.mkv ]' --from 80000
check [ ! -e empty.mkv ]
# shellcheck disable=SC2016 # it is evaluated again and again
interrupt part.mkv '[ "$(stat -c %s part.mkv 2>/dev/null || echo 0)" -gt 5000 ]'
check logged "part.mkv is unfinished, with only its first"
check holds "$(mean_of b -i part.mkv) > 200"
