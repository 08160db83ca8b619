#!/usr/bin/env bash
# random_saves.sh [FIRST_SEED [ROUNDS]]   Each round mixes saves, another program's edits, a disk that
# fills, kills and a second myxo. It runs in a mount namespace of its own.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

home=$work/home own=$work/home/myxo
export XDG_CONFIG_HOME=$home
settings=$own/settings.yaml mapping=$own/mappings/learned-osc.yaml
pids=() ports=() restarts=()
mkdir "$home"
mount -t tmpfs -o size=512k none "$home"
trap 'kill -KILL "${pids[@]}" 2>/dev/null || true; umount --lazy "$home"; rm -rf "$work"' EXIT
{ echo "macros: {mark: 0}" && flat_scene "#0a0"; } >"$work/a.yaml"

# use INDEX   Makes that myxo the one that is spoken to, and starts it if need be.
use() {
    log=$work/$1.log
    if [ -z "${pids[$1]:-}" ]; then
        start "$work/a.yaml" --headless --size 16x16 --audio none
        pids[$1]=$pid ports[$1]=$port restarts[$1]=0
    fi
    me=$1 pid=${pids[$1]} port=${ports[$1]}
}

quit() {
    use "$1"
    kill -TERM "$pid"
    wait "$pid" || fail "myxo ended with status $?"
    cat "$log" >>"$work/said"
    unset "pids[$1]"
    pid=
}

# promise FILE TEXT   It must be there in the end, unless myxo says that the file was never saved.
promise() {
    echo "$1 $2" >>"$work/promised"
    await_frames 1
}

snapshot() {
    send /deck/1/macro/mark f "0.$step"1
    send /deck/1/snapshot
    promise "$own/scenes/" "mark: 0.${step}1"
}

# Each row only once, as the last word on one is anybody's.
move_projector() {
    [ ${#rows[@]} -gt 0 ] || return 0
    send "/projector/${rows[0]}" f 0.125
    promise "$settings" "${rows[0]}: 0.125"
    rows=("${rows[@]:1}")
}

learn() {
    send /learn/arm s /master/brightness
    send "/learned$step" f 1
    promise "$mapping" "/learned$step'"
}

# taking_turns FOLDER COMMAND...   Otherwise an edit could itself undo a save that lands between its
# reading and its writing.
taking_turns() {
    (flock 9 && "${@:2}") 9<"$1" 2>/dev/null
}

append_in_place() {
    echo "$2" >>"$1"
}

append_by_move() {
    { cp -p "$1" "$1~" && echo "$2" >>"$1~" && mv "$1~" "$1"; } || { rm -f "$1~" && false; }
}

create() {
    [ ! -e "$1" ] && echo "$2" >"$1"
}

# add_line FILE LINE   In either way that editors have.
add_line() {
    local append=append_in_place
    [ $((RANDOM % 2)) = 0 ] || [ "$(stat -c %h "$1")" != 1 ] || append=append_by_move
    if taking_turns "${1%/*}" $append "$@"; then
        echo "$1 $2" >>"$work/edited"
    fi
}

edit_settings() {
    add_line "$settings" "# edit $step"
}

edit_mapping() {
    add_line "$mapping" "  - {osc: /typed$step, to: /master/brightness}"
}

write_scene() {
    local path=$own/scenes/a-$((RANDOM % 4 + 2)).yaml
    if [ ! -e "$home/filler" ] && taking_turns "$own/scenes" create "$path" "layres: $step"; then
        echo "$path layres: $step" >>"$work/edited"
    fi
}

fill_or_free() {
    rm "$home/filler" 2>/dev/null || cat /dev/zero >"$home/filler" 2>/dev/null || true
}

# A restart may lose a value of the last 0.2 s, but never a save.
kill_show() {
    [ "${restarts[me]}" -lt 3 ] || return 0
    [ "$last" != move_projector ] || await_frames 15
    kill -KILL "$(show_process)"
    restarts[me]=$((restarts[me] + 1))
    await has_restarted "${restarts[me]}"
}

quit_second() {
    [ -z "${pids[1]:-}" ] || quit 1
}

# finds FILE_OR_FOLDER TEXT
finds() {
    grep -rqF --include='*.yaml' -- "$2" "$1"
}

check_files() {
    local path text
    while read -r path text; do
        finds "$path" "$text" || fail "seed $seed: the edit '$text' is gone from $path"
    done <"$work/edited"
    while read -r path text; do
        finds "$path" "$text" || { [ -e "$work/was_full" ] && grep -q "$path.* was never saved" "$work/said"; } ||
            fail "seed $seed: '$text' is not in $path, and nothing says so"
    done <"$work/promised"
    while read -r path; do
        [ -s "$path" ] || fail "seed $seed: $path was called saved"
    done < <(sed -n 's/^myxo: saved //p' "$work/said")
    mapfile -t whole < <(grep -rL --include='*.yaml' layres "$own")
    rm -f "$home/filler"
    expect 0 "" check "${whole[@]}"
    [ "$(stat -c %a "$settings")" = 600 ] || fail "seed $seed: the mode has changed"
    [ ! -e "$home/link" ] || [ "$home/link" -ef "$settings" ] || fail "seed $seed: the link is broken"
}

ACTIONS=(snapshot snapshot move_projector move_projector learn learn edit_settings edit_mapping
    write_scene fill_or_free kill_show quit_second)

play_round() {
    RANDOM=$seed
    rm -rf "${home:?}"/* "$work/was_full"
    mkdir -p "$own/scenes" "$own/mappings"
    (umask 077 && echo "# my venue" >"$settings")
    [ $((RANDOM % 4)) != 0 ] || ln "$settings" "$home/link"
    printf 'controls:\n  - {osc: /first, to: /master/brightness}\n' >"$mapping"
    truncate --size=0 "$work"/{said,promised,edited}
    rows=(mask_left mask_right mask_top mask_bottom softness black_level)
    local moved=()
    for step in {10..25}; do
        action=${ACTIONS[RANDOM % ${#ACTIONS[@]}]}
        use $((RANDOM % 4 == 0))
        last=${moved[me]:-}
        $action
        [ "$action" != move_projector ] || moved[me]=$action
        [ "$action" != kill_show ] || moved[me]=
        [ "$action" != quit_second ] || [ ! -e "$home/filler" ] || touch "$work/was_full"
    done
    [ $((RANDOM % 3)) = 0 ] || rm -f "$home/filler"
    [ ! -e "$home/filler" ] || touch "$work/was_full"
    quit_second
    [ -z "${pids[0]:-}" ] || quit 0
    check_files
}

for ((seed = ${1:-1}; seed < ${1:-1} + ${2:-6}; seed++)); do
    play_round
    echo "seed $seed: $(wc -l <"$work/promised") saves, $(wc -l <"$work/edited") edits," \
        "$(grep -c "bringing it back" "$work/said") kills, $(grep -c "never saved" "$work/said") reported"
done
