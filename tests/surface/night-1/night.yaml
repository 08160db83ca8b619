format: 1
title: Sample night
brand: {name: Friday, logo: logo.svg}
overlay: corner-logo
hold: doors
hits:
  2: {to: /master/speed, amount: -0.25, release: bar}
macros: {punch: 0.5}
modulate:
  - {name: kick, from: audio/onset/low, to: /master/effect/rgb_split/amount, amount: 0.3, via: macro/punch}
sections:
  - name: Warm-up
    scenes: [lichen]
  - name: Zoë
    brand: {name: DJ Zoë, logo: none, palette: ["#100", "#ff2a00", "#fff"]}
    scenes:
      - {scene: lichen, title: Slow, set: {macro/energy: 0.25}}
      - {scene: lichen, set: {macro/energy: 1}}
