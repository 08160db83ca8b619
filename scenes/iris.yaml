format: 1
title: Iris
energy: 0.75
tags: [house, techno, organic]
layers:
  mould:
    chain:
      physarum:
        count: 5000000
        sensor_distance: 2
        sensor_distance_dense: 3
        sensor_distance_curve: 1
        sensor_angle: 16
        sensor_angle_dense: 3
        sensor_angle_curve: 2
        turn_angle: 9
        turn_angle_dense: 1
        step_size: 0.32
        step_size_dense: 1.4
        decay: 18
        spawn: ring
        spawn_size: 13
        spawn_heading: outward
        respawn: 0.75
        attraction: -8
        attractor_size: 20
        palette: peacock
        exposure: 0.6
        brightness: 1.2
        shine: 0.8
        burst_force: 4
        burst_speed: 140
        burst_glow: 2.5
        edge_fade: 9
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/spawn_size, amount: 0.45, center: 0.5}
  - {from: macro/shape, to: mould/physarum/turn_angle, amount: 0.2, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.9, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.28, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.3, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: mould/physarum/spawn_size, amount: 0.1, attack: 0.05, release: 0.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.08, release: 0.25, via: macro/react}
  - {from: audio/high, to: mould/physarum/brightness, amount: 0.07, release: 0.08, via: macro/react}
  - {from: lfo/sine, beats: 32, to: mould/physarum/swirl, amount: 0.16, center: 0.5}
  - {from: beat/pulse, to: mould/physarum/respawn, amount: 0.25, center: 0.2, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, the pupil closes through a build, and it is thrown wide on the drop.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.05, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.25, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.22, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/spawn_size, amount: -0.25, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.2, via: macro/react}
  - {from: audio/build, to: mould/physarum/respawn, amount: 0.2, via: macro/react}
  - {from: audio/drop, to: mould/physarum/spawn_size, amount: 0.2, release: 4, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.4, via: macro/react}
  - {from: audio/drop, to: mould/physarum/step_size, amount: 0.15, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.1, release: 6, via: macro/react}
