#!/usr/bin/env bash
# The tree itself: the direction of includes.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

declare -A may_include=(
    [base]=""
    [param]="base"
    [document]="base"
    [analysis]="base"
    [gpu]="base"
    [show]="base param document analysis"
    [nodes]="base param gpu"
    [render]="base param document analysis show gpu nodes"
    [io]="base param document analysis show"
    [app]="base param document analysis show gpu nodes render io"
)
checked=0
while IFS=: read -r file line; do
    IFS=/ read -r _ folder subfolder _ <<<"$file"
    included=${line#*\"}
    if [[ $folder = io && $included = io/* ]]; then
        [[ $included = io/$subfolder/* || $included != io/*/* ]] || fail "$file includes $included"
    else
        [[ " $folder ${may_include[$folder]} " = *" ${included%%/*} "* ]] || fail "$file includes $included"
    fi
    checked=$((checked + 1))
done < <(grep -r '^#include "' src)
check [ $checked -gt 100 ]
! grep -rE '\bgl(Draw|MultiDraw|Dispatch)[A-Za-z]*\(' src --exclude=pass.c || fail "a pass whose bindings nothing checks"
! grep -rE 'include <(SDL|glad)|os/clock\.h' src/show src/analysis || fail "a device or clock in the show"
