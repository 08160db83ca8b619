format: 1
title: Neurons
energy: 0.8
tags: [techno, bass, organic]
# Crowded agents smell sideways and circle, which makes the cell bodies; the rest join them up.
layers:
  mould:
    chain:
      physarum:
        count: 3500000
        detail: 0.68
        sensor_distance: 4
        sensor_distance_dense: 1.4
        sensor_distance_curve: 4
        sensor_angle: 74
        sensor_angle_dense: 4.8
        turn_angle: 8
        turn_angle_dense: 2
        turn_angle_curve: 1
        step_size: 0.25
        step_size_dense: 1.1
        step_size_curve: 1
        step_spread: 0
        deposit: 2
        decay: 12
        scale: 1.3
        respawn: 0.2
        palette: ice
        exposure: 0.5
        contrast: 0.2
        grain: 0.25
        brightness: 1.2
        shine: 0.3
        growth: 0.8
        growth_color: "#ff2d8a"
        burst_force: 0.5
        burst_speed: 300
        burst_glow: 2.5
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/shape, to: mould/physarum/turn_angle, amount: 0.15, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.6, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.28, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.24, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: mould/physarum/sensor_distance, amount: 0.1, release: 0.2, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.08, release: 0.2, via: macro/react}
  - {from: audio/high, to: mould/physarum/brightness, amount: 0.07, release: 0.08, via: macro/react}
  - {from: lfo/random, beats: 4, to: mould/physarum/attractor/x, amount: 0.55, center: 0.5}
  - {from: lfo/random, beats: 4, to: mould/physarum/attractor/y, amount: 0.3, center: 0.5}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.4, center: 0.5}
  # The cells go dark in a breakdown, shrink and spark through a build, and throw out axons on the drop.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.17, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.24, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/scale, amount: -0.25, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.45, via: macro/react}
  - {from: audio/build, to: mould/physarum/exposure, amount: 0.12, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.14, via: macro/react}
  - {from: audio/drop, to: mould/physarum/sensor_angle, amount: -0.65, release: 4, via: macro/react}
  - {from: audio/drop, to: mould/physarum/step_size, amount: 0.3, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.1, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.25, via: macro/react}
