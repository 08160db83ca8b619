format: 1
title: Skeleton leaf
energy: 0.15
tags: [ambient, organic]
# Narrow sensors run straight, so each vein leaves a larger one at a right angle.
layers:
  mould:
    chain:
      physarum:
        count: 3500000
        subpixel: on
        sensor_distance: 0.53
        sensor_distance_dense: 25
        sensor_angle: 13
        sensor_angle_dense: 0.32
        sensor_angle_curve: 4
        turn_angle: 18
        turn_angle_dense: 0.41
        turn_angle_curve: 1
        step_size: 0.075
        step_size_dense: 11
        step_size_curve: 2
        step_spread: 0
        deposit: 1.7
        decay: 9
        respawn: 0.3
        drift: [0.8, 0.3]
        palette: ["#000000", "#03201c", "#0a6040", "#5aa828", "#f0c040", "#fff4d0"]
        exposure: 0.75
        contrast: 0.2
        grain: 0.15
        brightness: 1.15
        shine: 0.3
        burst_force: 0.3
        burst_speed: 90
        burst_glow: 1.5
      vignette: {grain: 0}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.25, center: 0.5}
  - {from: macro/energy, to: mould/physarum/drift/x, amount: 0.03, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.35, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.2, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.2, release: 0.2, via: macro/react}
  - {from: bar/pulse, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.4, via: macro/react}
  - {from: lfo/sine, to: mould/physarum/swirl, amount: 0.03, beats: 64, center: 0.5}
  # Night falls in a breakdown, a build crowds it with new shoots, and the drop unfolds it in gold.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.04, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.24, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.12, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/hue, amount: 0.15, attack: 3, release: 0.3, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.06, via: macro/react}
  - {from: audio/build, to: mould/physarum/respawn, amount: 0.3, via: macro/react}
  - {from: audio/build, to: mould/physarum/exposure, amount: 0.14, via: macro/react}
  - {from: audio/drop, to: mould/physarum/scale, amount: 0.2, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.2, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.18, release: 8, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.2}
