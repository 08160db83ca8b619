#!/usr/bin/env bash
# The docs match the program: what is generated, every example file, the flags and the links.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
pages=(README.md docs/*.md link/README.md)

"$TOOLS/write_reference" | diff docs/reference.md - || fail "run scripts/docs"
packaging/manual.sh "$MYXO" | diff packaging/myxo.1 - || fail "run scripts/docs"

awk -v folder="$work" '/^```$/ { file = "" } file { print > file }
    /^```yaml$/ { file = folder "/example" ++count ".yaml" }
    /^```glsl$/ && FILENAME ~ /shaders/ { file = folder "/ripple.fs" }
    /^```glsl$/ && FILENAME ~ /shadertoy/ { file = folder "/halo.glsl" }' "${pages[@]}"
cp scenes/sets/depot.svg "$work"
cp scenes/pictures/emblem.png "$work/zoe.png"
install -D tests/shaders/warm.cube "$work/looks/teal.cube"
tone "$work/song.ogg" 440 1
expect 0 "" check "$work"/example*.yaml "$work"/{ripple.fs,halo.glsl}
check [ "$(wc -l <"$work/out")" -gt 10 ]

"$MYXO" list flags | cut -f1 >"$work/flags"
# shellcheck disable=SC2016 # the backquotes are Markdown's
while read -r flag; do
    grep -qxF -- "$flag" "$work/flags" || fail "the docs give myxo an unknown $flag"
done < <(grep -ohP '(^|[`/])myxo [^`#|]*' "${pages[@]}" | grep -oP ' \K--[a-z-]+')

anchors_of() {
    sed -n 's/^#\+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}
while IFS=: read -r page link; do
    file=${link%%#*}
    file=${file:+$(dirname "$page")/$file}
    [ -e "${file:=$page}" ] || fail "$page links to a missing $link"
    [[ $link != *#* ]] || grep -qxF "${link#*#}" <(anchors_of "$file") || fail "$page links to a missing $link"
done < <(grep -oP '\]\(\K(?!http)[^)]+' "${pages[@]}")

# The node that docs/nodes.md adds.
mkdir "$work/data" "$work/bin"
cp -r shaders scenes "$TOOLS/tutorial/shaders" "$work/data"
ln -s "$TOOLS/myxo_with_pond" "$work/bin/myxo"
cd "$work"
MYXO_DATA=$work/data PATH=$work/bin:$PATH bash -e "$TOOLS/tutorial/commands.sh" 2>"$log" || fail "the tutorial"
green=$(mean_of g -i pond.png)
check holds "$green > 10 && $green < 150"
