format: 1
title: Pulsar
energy: 0.4
tags: [ambient, techno, hard, mono]
# A hidden mould lifts the scan lines into ridges.
layers:
  mould:
    opacity: 0
    chain:
      physarum:
        count: 1200000
        scale: 1.5
        step_size: 0.08
        decay: 6
        spawn: disc
        spawn_size: 58
        respawn: 0.7
        attraction: 2
        attractor_size: 70
        palette: white
        exposure: 0.6
        shine: 0
        burst_force: 0.6
        burst_glow: 1
      blur: {amount: 0.55}
  sheet:
    opacity: 0
    chain:
      solid: {size: [88, 78], position: [0, -5]}
  ridges:
    chain:
      pattern:
        shape: scan
        spacing: 2.4
        width: 0.056
        snap: 0.2
        stride: -0.5
        bend: mould
        bend_strength: 15
        thicken: mould
        thicken_strength: 0.04
        light: sheet
        brightness: 0.6
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.35, center: 0.5}
  - {from: macro/energy, to: ridges/pattern/stride, amount: -0.1, center: 0.5}
  - {from: macro/scale, to: ridges/pattern/spacing, amount: 0.06, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/scale, to: ridges/pattern/bend_strength, amount: 0.15, center: 0.5}
  - {from: macro/shape, to: mould/blur/amount, amount: -0.5, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.7, center: 0.5}
  # White in the middle, ice below it and amber above.
  - {from: macro/color, to: ridges/grade/tint/r, amount: 1.5, center: 0.5}
  - {from: macro/color, to: ridges/grade/tint/g, amount: -0.8, center: 0.5}
  - {from: macro/color, to: ridges/grade/tint/b, amount: -1.8, center: 0.5}
  - {from: macro/glow, to: ridges/pattern/width, amount: 0.1, center: 0.5}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: ridges/pattern/bend_strength, amount: 0.05, via: macro/react}
  - {from: audio/onset/low, to: ridges/pattern/width, amount: 0.11, via: macro/react}
  - {from: audio/breakdown, to: ridges/pattern/bend_strength, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ridges/pattern/stride, amount: 0.075, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.4, via: macro/react}
  - {from: audio/build, to: ridges/pattern/bend_strength, amount: 0.4, via: macro/react}
  - {from: audio/build, to: ridges/pattern/speed, amount: -0.3, via: macro/react}
  - {from: audio/drop, to: ridges/pattern/bend_strength, amount: 0.12, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/spawn_size, amount: 0.22, release: 8, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: audio/drop, to: ridges/pattern/stride, amount: 0.03, release: 8, via: macro/react}
