#!/usr/bin/env bash
# tests/surface/names.sh MYXO   Prints everything that a script or a stored file may rely on.
set -euo pipefail

# A choice's number counts too, as knobs and messages reach it by that.
# shellcheck disable=SC2016 # jq's variables
rows='def plain: if type == "number" then . + 0 else "" end; # jq 1.7 would keep the point of 1.0
    def rows($owner): [$owner + .name, .type, .default, (.min | plain), (.max | plain)],
    (.name as $name | .choices // [] | to_entries[] | [$owner + $name, "is", .key, .value]);'

"$1" list flags | awk -F '\t' -v OFS='\t' '{ print $2, $1, $3 }'
"$1" list scenes --json | jq -r '.[] | ["scene", .name, (.macros | join(" "))] | @tsv'
"$1" list nodes --json | jq -r "$rows"'.[] | "\(.kind) \(.name) " as $owner | .parameters[] | rows($owner) | @tsv'
"$1" list addresses tests/surface/bare.yaml --json | jq -r "$rows"'.[] |
    select(.name | test("^/deck/[2-4]/|/(effect|transitions)/.*/(?!amount$)[^/]*$") | not) | rows("") | @tsv'
XDG_CONFIG_HOME=$PWD/tests/surface/stage-1 "$1" list addresses tests/surface/bare.yaml --json |
    jq -r "$rows"'.[] | select(.name | test("^/(output/left|light)/")) | rows("") | @tsv'
# A column's place counts too. The rest of the analysis is not waited for.
head -n 1 < <("$1" analyze scenes/demos/overture/overture.ogg 2>/dev/null) | tr '\t' '\n' | awk -v OFS='\t' '{ print "column", NR, $0 }'
for subject in scenes nodes flags; do
    "$1" list $subject --json | jq -r --arg subject $subject '[.[] | to_entries[] | ["member", $subject, .key, (.value | type)]] | unique[] | @tsv'
done
