format: 1
title: Hazard
energy: 0.8
tags: [bass, techno, hard, mono]
# Triangles step outwards over a maze, which grows along the tracks that they seed.
layers:
  growth:
    chain:
      reaction:
        rows: 170
        regime: maze
        speed: 900
        seeds: sign
        seed_strength: 0.03
        palette: white
        shine: 0
        weather: 0.5
        burst_force: 1.5
        burst_glow: 0
      threshold: {level: 0.3, ink: "#ffd400", brightness: 0.5}
  margin:
    chain:
      pattern:
        shape: rings
        sides: 3
        corners: 1
        position: [0, -10]
        spacing: 34
        width: 0.52
        snap: 0.55
        stride: 0.125
        palette: ["#000000", "#000000"]
  sign:
    chain:
      pattern:
        shape: rings
        sides: 3
        corners: 1
        position: [0, -10]
        spacing: 34
        width: 0.2
        snap: 0.55
        stride: 0.125
        palette: ["#000000", "#ffd400"]
        brightness: 0.55
  finish:
    chain:
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: growth/reaction/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: margin/pattern/stride, amount: 0.03, center: 0.5}
  - {from: macro/energy, to: sign/pattern/stride, amount: 0.03, center: 0.5}
  - {from: macro/scale, to: margin/pattern/spacing, amount: 0.22, center: 0.5}
  - {from: macro/scale, to: sign/pattern/spacing, amount: 0.22, center: 0.5}
  - {from: macro/shape, to: margin/pattern/twist, amount: 0.6, center: 0.5}
  - {from: macro/shape, to: sign/pattern/twist, amount: 0.6, center: 0.5}
  - {from: macro/shape, to: growth/reaction/kill, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: margin/pattern/turn, amount: 0.16, center: 0.5}
  - {from: macro/swirl, to: sign/pattern/turn, amount: 0.16, center: 0.5}
  - {from: macro/swirl, to: growth/reaction/swirl, amount: 0.3, center: 0.5}
  - {from: macro/color, to: finish/grade/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: growth/threshold/brightness, amount: 0.08, center: 0.5}
  - {from: macro/glow, to: sign/pattern/brightness, amount: 0.08, center: 0.5}
  - {from: audio/onset/low, to: growth/reaction/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: sign/pattern/width, amount: 0.16, via: macro/react}
  - {from: audio/level, to: growth/threshold/brightness, amount: -0.1, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: growth/threshold/brightness, amount: 0.1, via: macro/react}
  - {from: audio/breakdown, to: growth/threshold/brightness, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sign/pattern/width, amount: -0.4, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: margin/pattern/snap, amount: -0.8, via: macro/react}
  - {from: audio/breakdown, to: sign/pattern/snap, amount: -0.8, via: macro/react}
  - {from: audio/build, to: margin/pattern/speed, amount: -0.08, via: macro/react}
  - {from: audio/build, to: sign/pattern/speed, amount: -0.08, via: macro/react}
  - {from: audio/build, to: margin/pattern/spacing, amount: -0.2, via: macro/react}
  - {from: audio/build, to: sign/pattern/spacing, amount: -0.2, via: macro/react}
  - {from: audio/build, to: sign/pattern/width, amount: 0.25, via: macro/react}
  - {from: audio/drop, to: margin/pattern/spacing, amount: 0.06, release: 8, via: macro/react}
  - {from: audio/drop, to: sign/pattern/spacing, amount: 0.06, release: 8, via: macro/react}
  - {from: audio/drop, to: margin/pattern/stride, amount: 0.02, release: 8, via: macro/react}
  - {from: audio/drop, to: sign/pattern/stride, amount: 0.02, release: 8, via: macro/react}
  - {from: pointer/x, to: margin/pattern/position/x, amount: 0.59, center: 0.5, via: pointer/presence}
  - {from: pointer/x, to: sign/pattern/position/x, amount: 0.59, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: margin/pattern/position/y, amount: 0.33, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: sign/pattern/position/y, amount: 0.33, center: 0.5, via: pointer/presence}
