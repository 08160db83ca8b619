format: 1
title: Copper veins
energy: 0.65
tags: [house, organic]
layers:
  mould:
    chain:
      physarum:
        count: 4000000
        detail: 0.8
        step_size: 0.4
        step_spread: 0
        scale: 1.4
        palette: copper
        brightness: 1.1
        exposure: 0.6
        contrast: 0.35
        grain: 0.25
        shine: 0.6
        respawn: 0.15
        burst_force: 0.8
        burst_glow: 1.8
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.6, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.28, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.25, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: mould/physarum/exposure, amount: 0.08, release: 0.15, via: macro/react}
  - {from: audio/mid, to: mould/physarum/step_size, amount: 0.1, attack: 0.2, release: 0.6, via: macro/react}
  - {from: audio/high, to: mould/physarum/growth, amount: 0.7, release: 0.1, via: macro/react}
  - {from: lfo/sine, beats: 64, to: mould/physarum/sensor_distance, amount: 0.1}
  - {from: bar/pulse, to: mould/physarum/respawn, amount: 0.2, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
  - {from: macro/shape, to: mould/physarum/detail, amount: 0.4, center: 0.5}
  # A breakdown leaves dim lace, a build draws it in, and the drop melts it into rivers.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.13, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.24, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/detail, amount: 0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/scale, amount: -0.15, attack: 3, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.1, via: macro/react}
  - {from: audio/build, to: mould/physarum/respawn, amount: 0.2, via: macro/react}
  - {from: audio/build, to: mould/physarum/exposure, amount: 0.14, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.12, via: macro/react}
  - {from: audio/drop, to: mould/physarum/detail, amount: -0.6, release: 3, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.06, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.3, via: macro/react}
  # Left alone, the trunks pull straight.
  - {from: lfo/sine, to: mould/physarum/swirl, amount: 0.11, beats: 48, center: 0.5}
