format: 1
title: Rivals
energy: 0.85
tags: [bass, house, organic]
# Four moulds, each of which shuns the others.
layers:
  mould:
    chain:
      physarum:
        count: 7000000
        species: 4
        affinity: -0.9
        chase: 0.25
        color_1: "#ff2050"
        color_2: "#08b4ff"
        color_3: "#ffb018"
        color_4: "#6a30ff"
        scale_1: 1.5
        scale_2: 0.9
        scale_3: 0.6
        scale_4: 2
        sensor_angle: 30
        turn_angle: 36
        exposure: 1.1
        brightness: 1.2
        shine: 0.7
        burst_force: 2
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.6, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  - {from: macro/shape, to: mould/physarum/affinity, amount: 0.4, center: 0.5}
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: audio/bass, to: mould/physarum/chase, amount: 0.15, release: 0.3, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
  # A truce in a breakdown, close quarters through a build, and war on the drop.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.06, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.35, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.24, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/scale, amount: -0.35, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.4, via: macro/react}
  - {from: audio/build, to: mould/physarum/exposure, amount: 0.14, via: macro/react}
  - {from: audio/drop, to: mould/physarum/scale, amount: 0.12, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/chase, amount: 0.25, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.08, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.35, via: macro/react}
