format: 1
title: Undertow
energy: 0.4
tags: [ambient, house, organic]
# A fluid carries the mould, so each kick stirs it like ink.
layers:
  mould:
    chain:
      physarum:
        count: 6000000
        flow: water
        sensor_distance: 2
        sensor_angle: 22
        turn_angle: 22
        step_size: 0.2
        step_size_dense: 2
        respawn: 0.3
        palette: ["#000000", "#1a0630", "#6a0a3a", "#e8401a", "#ffb040", "#fff0c0"]
        exposure: 0.8
        shine: 0.6
        growth: 0.5
        growth_color: "#ff2d6a"
        burst_force: 0
  water:
    blend: add
    opacity: 0.5
    chain:
      fluid:
        rows: 128
        jets: 2
        jet_size: 8
        jet_force: 30
        jet_ink: 0.15
        burst_ink: 0.5
        vorticity: 3
        drag: 0.9
        turbulence: 10
        burst_arms: 3
        burst_size: 8
        burst_force: 190
        burst_scatter: 22
        fade: 1.2
        palette: ["#000000", "#0a30a0", "#0a70e0", "#10c0e0"]
        contrast: 0.2
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: water/fluid/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: mould/physarum/flow_strength, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.35, center: 0.5}
  - {from: macro/swirl, to: water/fluid/swirl, amount: 0.7, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: water/fluid/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: water/fluid/burst, amount: 1.4, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  # The net lies slack and wide in a breakdown, is twisted fine by a build, and is torn by surf on the drop.
  - {from: audio/breakdown, to: water/fluid/speed, amount: -0.47, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/scale, amount: 0.31, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.19, attack: 1.5, via: macro/react}
  - {from: audio/build, to: water/fluid/speed, amount: 0.74, via: macro/react}
  - {from: audio/build, to: water/fluid/swirl, amount: 0.76, via: macro/react}
  - {from: audio/build, to: mould/physarum/scale, amount: -0.64, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.7, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.19, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.27, via: macro/react}
  - {from: audio/drop, to: water/fluid/speed, amount: 0.19, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/burst_force, amount: 0.27, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/burst_arms, amount: 0.52, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/burst_ink, amount: 0.71, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/fade, amount: -0.16, release: 8, via: macro/react}
  - {from: audio/drop, to: water/opacity, amount: 0.71, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.2, release: 8, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/10/amount, amount: -0.045, release: 8, via: macro/react}
