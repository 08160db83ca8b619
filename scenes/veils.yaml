format: 1
title: Veils at dusk
energy: 0.7
tags: [house, ambient, organic]
layers:
  far:
    opacity: 0.55
    chain:
      physarum:
        count: 2000000
        detail: 0.8
        sensor_distance: 2.6
        sensor_distance_dense: 1
        sensor_angle: 21
        sensor_angle_dense: 0.86
        turn_angle: 10
        turn_angle_dense: 2
        turn_angle_curve: 1
        step_size: 0.09
        step_size_dense: 30
        step_size_curve: 0.5
        step_spread: 0.9
        decay: 6.3
        respawn: 0.25
        drift: [2, 0]
        palette: ["#000000", "#030418", "#101c70", "#2a5ce0", "#7fd4ff"]
        grain: 0.2
        shine: 0
        burst_force: 0.5
        burst_glow: 5
  near:
    blend: screen
    chain:
      physarum:
        count: 3000000
        detail: 0.2
        sensor_distance: 0.32
        sensor_distance_dense: 78
        sensor_distance_curve: 0.5
        sensor_angle: 94
        sensor_angle_dense: 0.16
        turn_angle: 12
        turn_angle_dense: 0.59
        turn_angle_curve: 2
        step_size: 0.61
        step_size_dense: 0.7
        step_size_curve: 5
        step_spread: 0.1
        scale: 1
        drift: [4, 0]
        palette: dusk
        exposure: 0.75
        grain: 0.25
        brightness: 1.15
        shine: 0.8
        burst_force: 2
        burst_speed: 160
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: near/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: near/physarum/scale, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: near/physarum/turn_angle, amount: 0.3, center: 0.5}
  - {from: macro/swirl, to: near/physarum/swirl, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: far/physarum/swirl, amount: -0.3, center: 0.5}
  - {from: macro/color, to: near/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: far/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: near/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: near/physarum/brightness, amount: -0.28, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: near/physarum/brightness, amount: 0.3, via: macro/react}
  - {from: audio/onset/low, to: near/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/mid, to: far/physarum/burst, amount: 1, via: macro/react}
  - {from: audio/bass, to: near/physarum/exposure, amount: 0.08, release: 0.2, via: macro/react}
  - {from: audio/high, to: far/opacity, amount: 0.6, release: 0.12, via: macro/react}
  - {from: beat/pulse, to: near/physarum/drift/x, amount: 0.3, via: macro/react}
  - {from: pointer/x, to: far/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: far/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: far/physarum/attraction, amount: 0.3}
  - {from: pointer/x, to: near/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: near/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: near/physarum/attraction, amount: 0.3}
  - {from: macro/scale, to: far/physarum/scale, amount: 0.3, center: 0.5}
  # The veils thin and hang still in a breakdown, fray to lace through a build, and billow on the drop.
  - {from: audio/breakdown, to: near/physarum/exposure, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: near/physarum/drift/x, amount: -0.08, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: near/physarum/step_size, amount: -0.2, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: far/opacity, amount: -0.4, attack: 1.5, via: macro/react}
  - {from: audio/build, to: near/physarum/detail, amount: 0.75, via: macro/react}
  - {from: audio/build, to: near/physarum/exposure, amount: 0.2, via: macro/react}
  - {from: audio/build, to: near/physarum/drift/y, amount: 0.25, via: macro/react}
  - {from: audio/drop, to: near/physarum/detail, amount: -0.25, release: 6, via: macro/react}
  - {from: audio/drop, to: near/physarum/step_size, amount: 0.15, release: 6, via: macro/react}
  - {from: audio/drop, to: near/physarum/exposure, amount: 0.15, release: 6, via: macro/react}
  - {from: audio/drop, to: near/physarum/attraction, amount: -0.3, via: macro/react}
  - {from: audio/drop, to: far/opacity, amount: 0.4, release: 6, via: macro/react}
