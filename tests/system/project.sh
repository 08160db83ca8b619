#!/usr/bin/env bash
# The tree itself: the direction of includes, and that no files form a circle.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# As in docs/architecture.md. A folder may also include what those that it names may.
declare -A may_include=(
    [os]=""
    [base]="os"
    [param]="base"
    [document]="base"
    [analysis]="base"
    [gpu]="base"
    [media]="analysis"
    [scene]="param document analysis"
    [stage]="scene"
    [show]="stage"
    [control]="show"
    [edit]="show"
    [nodes]="param gpu media"
    [render]="show nodes"
    [engine]="control edit render"
    [io]="control media"
    [live]="engine io"
    [bench]="live"
    [cli]="bench"
)

# may_reach FOLDER OTHER
may_reach() {
    local next
    [ "$1" != "$2" ] || return 0
    for next in ${may_include[$1]}; do
        ! may_reach "$next" "$2" || return 0
    done
    return 1
}

grep -r '^#include "' src | sed -E 's|^src/(.*):#include "(.*)".*|\1 \2|' >"$work/includes"
check [ "$(wc -l <"$work/includes")" -gt 1000 ]

while read -r folder other; do
    [ -v "may_include[$folder]" ] || fail "src/$folder is no folder of the architecture"
    may_reach "$folder" "$other" || fail "$(grep -m1 "^$folder/.* $other/" "$work/includes" | sed 's/ / includes /')"
done < <(sed -E 's|/[^ ]*||g' "$work/includes" | sort -u)

! awk -F '[/ ]' 'match($0, / io\/[^\/]*\//) && /^io\/[^ ]*\/.* / && substr($0, RSTART, RLENGTH) != " io/" $2 "/"' "$work/includes" | grep . || fail "one way in or out knows another"
! grep ' media/ffmpeg/' "$work/includes" | grep -v '^media/ffmpeg/' || fail "myxo includes a part of myxo-media"
! grep ' bench/' "$work/includes" | grep -vE '^(bench/|cli/bench\.c)' || fail "only its command includes the bench"

sed -E 's/\.[ch]\b//g' "$work/includes" | tsort >/dev/null || fail "those modules include each other in a circle"

# Includes alone would miss a file that implements another's header.
(cd src && find . -name '*.c' ! -name main.c ! -path './media/ffmpeg/*' ! -path '*/win32/*' -printf '%P.o\n') |
    (cd "$TOOLS/../CMakeFiles/myxo_core.dir/src" && xargs nm --print-file-name --extern-only --portability) >"$work/symbols"
awk 'NR == FNR { if ($3 != "U") home[$2] = $1; next } $3 == "U" && $2 in home { print $1, home[$2] }' \
    "$work/symbols" "$work/symbols" >"$work/calls"
check [ "$(wc -l <"$work/calls")" -gt 1000 ]
tsort "$work/calls" >/dev/null || fail "those files call each other in a circle"

! grep -rE '\bgl(Draw|MultiDraw|Dispatch)[A-Za-z]*\(' src --exclude=pass.c || fail "a pass whose bindings nothing checks"
! grep -rE 'include <(SDL_(video|events|timer)|SDL\.h|glad)|os/clock\.h' src/{analysis,scene,stage,show,control,edit} || fail "GL or a clock in the show"
! grep -rE '\b(knobs_(set|load|place|push|restore)|target_(set|restore)|instrument_set)' src/{render,io,live} ||
    fail "only a frame's input may change the show"
