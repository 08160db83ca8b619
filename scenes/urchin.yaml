format: 1
title: Fire urchin
energy: 0.85
tags: [bass, house, organic]
# Born in a disc and pushed outwards, so that ribbed arms reach into the dark and fray.
layers:
  mould:
    chain:
      physarum:
        count: 3000000
        subpixel: on
        sensor_distance: 0.38
        sensor_distance_dense: 28
        sensor_distance_curve: 3
        sensor_angle: 35
        sensor_angle_dense: 0.38
        sensor_angle_curve: 4
        turn_angle: 25
        turn_angle_dense: 1.8
        turn_angle_curve: 1
        step_size: 0.055
        step_size_dense: 28
        step_size_curve: 4
        step_spread: 0
        deposit: 1.7
        decay: 27
        respawn: 0.2
        spawn: disc
        spawn_size: 48
        attraction: -3
        attractor_size: 50
        edge_fade: 6
        palette: ["#000000", "#1c0838", "#80107c", "#f03838", "#ffa830", "#fff4c8"]
        exposure: 0.38
        contrast: 0.4
        grain: 0.25
        brightness: 1.15
        shine: 0.6
        burst_force: 1.2
        burst_speed: 180
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.2, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/spawn_size, amount: 0.3, center: 0.5}
  - {from: macro/shape, to: mould/physarum/turn_angle, amount: -0.3, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.4, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.26, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: lfo/sine, to: mould/physarum/swirl, amount: 0.06, beats: 32, center: 0.5}
  # It cools in a breakdown, curls up and spins through a build, and flings out its arms on the drop.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.08, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.25, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/attraction, amount: 0.05, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.12, via: macro/react}
  - {from: audio/build, to: mould/physarum/swirl, amount: 0.25, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.35, via: macro/react}
  - {from: audio/drop, to: mould/physarum/respawn, amount: 0.15, release: 2, via: macro/react}
  - {from: audio/drop, to: mould/physarum/step_size, amount: 0.08, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.1, release: 6, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
