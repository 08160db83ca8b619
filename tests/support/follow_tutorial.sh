#!/usr/bin/env bash
# follow_tutorial.sh FOLDER   Writes the files of docs/nodes.md there.
# shellcheck disable=SC2016 # the backquotes are Markdown's
set -euo pipefail

block() {
    sed -n "/^\`\`\`$1$/,/^\`\`\`$/{//!p}" docs/nodes.md
}

mkdir -p "$1/nodes" "$1/shaders/pond"
block c >"$1/pond.c"
block glsl >"$1/shaders/pond/paint.frag"
block sh >"$1/commands.sh"
sed -n 's/.*Add `\(NODE(.*)\)` as the last line.*/\1/p' docs/nodes.md | cat src/nodes/built_in.h - >"$1/nodes/built_in.h"
