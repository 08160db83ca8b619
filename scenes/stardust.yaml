format: 1
title: Stardust
energy: 0.2
tags: [ambient, organic]
# Heavy agents overshoot their trails, and are drawn as points: stars along the threads of a web.
layers:
  mould:
    chain:
      physarum:
        count: 1500000
        detail: 0.6
        look: points
        points: 300000
        point_size: 0.16
        inertia: 0.08
        sensor_distance: 12
        sensor_distance_dense: 0.35
        sensor_angle: 40
        sensor_angle_dense: 1.2
        turn_angle: 16
        turn_angle_dense: 1
        step_size: 0.55
        step_size_dense: 1.3
        respawn: 0.2
        swirl: 8
        attraction: 3
        edge_fade: 6
        palette: ["#000000", "#1020a0", "#2a50ff", "#c040e0", "#ff9040", "#ffe0a0"]
        brightness: 1.5
        exposure: 0.5
        contrast: 0.3
        burst_force: 1.2
      halo: {node: bloom, amount: 0.2}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.6, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  - {from: macro/shape, to: mould/physarum/inertia, amount: 0.5, center: 0.5}
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: lfo/sine, to: mould/physarum/sensor_angle, amount: 0.1, beats: 64}
  - {from: audio/high, to: mould/physarum/point_size, amount: 0.08, release: 0.1, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.35}
  # The stars cool in a breakdown. A build winds them in, and the drop scatters them.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.3, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/swirl, amount: -0.07, attack: 2, via: macro/react}
  - {from: audio/build, to: mould/physarum/swirl, amount: 0.25, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.1, via: macro/react}
  - {from: audio/build, to: mould/physarum/exposure, amount: 0.12, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.08, via: macro/react}
  - {from: audio/drop, to: mould/physarum/detail, amount: -0.5, release: 3, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.35, via: macro/react}
  - {from: audio/drop, to: mould/physarum/point_size, amount: 0.12, release: 4, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.12, release: 6, via: macro/react}
