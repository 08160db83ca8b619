# shellcheck shell=bash
# For tests that run the program. They start in the project's root, with $MYXO and $TOOLS set.
set -euo pipefail

work=$(mktemp -d)
log=$work/log
pid=
port=
export XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state XDG_CACHE_HOME=$work/cache
trap '[ -z "$pid" ] || kill -KILL "$pid" 2>/dev/null; rm -rf "$work"' EXIT

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]} of $0: $*" >&2
    [ ! -f "$log" ] || tail -n 30 "$log" >&2
    exit 1
}

check() {
    "$@" || fail "$*"
}

# Waits for a condition.
await() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || fail "never came true: $*"
        [ -z "$pid" ] || kill -0 "$pid" 2>/dev/null || "$@" || fail "myxo ended before: $*"
        sleep 0.05
    done
}

logged() {
    grep -qF -- "$1" "$log"
}

# expect STATUS MESSAGE ARGUMENT...   myxo ends with the status, and says that on stderr.
expect() {
    local status=0
    "$MYXO" "${@:3}" >"$work/out" 2>"$log" || status=$?
    [ "$status" = "$1" ] || fail "status $status, not $1, from: ${*:3}"
    [ -z "$2" ] || logged "$2" || fail "no '$2' from: ${*:3}"
}

# As `expect`, where myxo-media was not installed.
expect_without_media() {
    cp "$MYXO" "$work/bare"
    MYXO=$work/bare expect "$@"
}

# holds 'AWK CONDITION'
holds() {
    awk "BEGIN { exit !($1) }"
}

start() {
    : >"$log"
    "$MYXO" play --osc-port 0 --panel-port 0 "$@" 2>"$log" &
    pid=$!
    await logged "OSC: listening"
    port=$(sed -n 's/.*UDP port \([0-9]*\).*/\1/p' "$log")
    await answers /status/frame '> 0'
}

await_clean_exit() {
    wait "$pid" || fail "myxo ended with status $?"
    pid=
    ! logged "OpenGL error" || fail "OpenGL was misused"
    [ "$(grep -c "bringing it back" "$log")" = "${RESTARTS:-0}" ] || fail "not ${RESTARTS:-0} restarts"
}

stop() {
    kill -TERM "$pid"
    await_clean_exit
}

send() {
    oscsend 127.0.0.1 "$port" "$@"
}

ask() {
    "$TOOLS/osc_ask" "$port" "$@"
}

# On a software renderer, a frame that first runs a shader can take many seconds.
ask_patiently() {
    OSC_PATIENCE=30 ask "$1"
}

is() {
    [ "$(ask_patiently "$1")" = "$2" ]
}

# answers ADDRESS 'COMPARISON'
answers() {
    local answer
    answer=$(ask "$1") && holds "$answer $2"
}

await_frames() {
    await answers /status/frame ">= $(ask_patiently /status/frame) + $1"
}

# The supervisor's child.
show_process() {
    pgrep --parent "$pid" --exact myxo-show
}

# has_restarted COUNT   The log first, as a question to a dead port is slow to fail.
has_restarted() {
    [ "$(grep -c "OSC: listening" "$log")" -gt "$1" ] && is /status/restarts "$1"
}

# timed WHAT COMMAND...   Prints how long it took; no test asserts that.
timed() {
    local began=$EPOCHREALTIME
    "${@:2}"
    awk "BEGIN { printf \"%s: %.2f s\n\", \"$1\", $EPOCHREALTIME - $began }"
}

# mean_of CHANNEL FFMPEG_INPUT...   The mean of r, g or b over one picture, 0 to 255.
mean_of() {
    ffmpeg -nostdin -loglevel error "${@:2}" -frames:v 1 -vf "format=gbrp,extractplanes=$1" \
        -f rawvideo -pix_fmt gray - | od -An -v -tu1 |
        awk '{ for (i = 1; i <= NF; i++) sum += $i; count += NF } END { print sum / count }'
}

# tone FILE HERTZ SECONDS [FFMPEG_OPTION...]
tone() {
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "sine=frequency=$2:duration=$3" -ac 2 "${@:4}" "$1"
}

# A scene that costs next to nothing and is all one colour.
flat_scene() {
    echo "layers: {m: {chain: {physarum: {count: 10000, shine: 0, palette: ['$1', '$1']}}}}"
}
