#!/usr/bin/env bash
# What is wrong with a show file is said beforehand, and the rest of it plays.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

expect 0 "" check club-night
mkdir -p "$work/gig/logos" "$XDG_CONFIG_HOME/myxo"
cp scenes/pictures/emblem.png "$work/gig/logos/good.png"
head -c 100 scenes/pictures/emblem.png >"$work/gig/bad.png"
cd "$work"
echo "layers: {s: {chain: {solid: {color: '#000'}}}}" >gig/black.yaml

echo "scenes: [{scene: sigil, set: {logo/image/file: logos/good.png}}]" >gig/variant.yaml
expect 0 "" check gig/variant.yaml
expect 1 "is a second show file" list scenes gig/variant.yaml club-night
echo "{brand: {name: x}, sectons: []}" >gig/typo.yaml
expect 1 "did you mean 'sections'" check gig/typo.yaml

echo "{brand: {logo: lost.png}, scenes: [forgotten, black]}" >gig/missing.yaml
expect 1 "missing.yaml:1:36: no scene is named 'forgotten'" check gig/missing.yaml
check logged "there is no file lost.png"
expect 1 "there is no file lost.png" doctor gig/missing.yaml --audio none
check grep -q "PROBLEM.*2 mistakes" out
expect 0 "forgotten" list scenes gig/missing.yaml
echo "scenes: [forgotten, black]" >gig/plain.yaml
expect 1 "forgotten" list scenes gig/plain.yaml
expect 0 "forgotten" gig/plain.yaml --headless --size 32x18 --audio none --osc-port 0 --panel-port 0 --duration 0.1

# A damaged logo takes the place of the one before, as the wrong one is worse than none.
cat >gig/damaged.yaml <<'END'
overlay: corner-logo
sections:
  - {name: A, brand: {logo: logos/good.png}, scenes: [black]}
  - {name: B, brand: {logo: bad.png}, scenes: [black]}
END
expect 1 "bad.png cannot be shown" check gig/damaged.yaml
expect 1 "bad.png cannot be shown" doctor gig/damaged.yaml --audio none
echo "record_folder: $work/shots" >"$XDG_CONFIG_HOME/myxo/settings.yaml"
start gig/damaged.yaml --headless --size 96x54 --audio none

# shows_light 'COMPARISON'
shows_light() {
    rm -f shots/*.png
    send /record/screenshot
    shots=$((shots + 1))
    await eval "[ \$(grep -c 'screenshot: frame' '$log') = $shots ]"
    holds "$(mean_of g -i shots/*.png) $1"
}
shots=0
await shows_light '> 0.2'
send /set/next_section
await logged "bad.png cannot be shown"
await shows_light '== 0'
stop
