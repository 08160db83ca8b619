format: 1
title: Your name in mould
energy: 0.5
tags: [house, techno, organic, brand]
# Set /brand/name to any name.
layers:
  words:
    opacity: 0
    chain:
      text: {says: name, size: 58, position: [0, 3], brightness: 1, fade: 0.8}
  mould:
    chain:
      physarum:
        count: 5000000
        food: words
        food_strength: 0.6
        nursery: words
        nursery_share: 0.75
        respawn: 1
        sensor_distance: 2.2
        sensor_angle: 24
        turn_angle: 24
        step_size: 0.3
        mask: words
        masked_sensor_distance: 0.6
        masked_sensor_angle: 25
        masked_turn_angle: 25
        masked_step_size: 0.1
        attraction: -4
        attractor_size: 50
        palette: ["#000000", "#04202c", "#0a6a5a", "#9ad428", "#ffd23a", "#fff0b0"]
        exposure: 0.6
        brightness: 1.1
        shine: 0.7
        burst_force: 1
        edge_fade: 8
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: words/text/size, amount: 0.3, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.35, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.4, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: audio/high, to: mould/physarum/growth, amount: 0.5, release: 0.1, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.15}
  # The veins slacken in a breakdown, are sucked into the letters by a build, and shoot out of them on the drop.
  - {from: audio/breakdown, to: words/text/size, amount: -0.059, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.41, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/masked_step_size, amount: -0.28, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.16, attack: 1.5, via: macro/react}
  - {from: audio/build, to: words/text/size, amount: -0.081, release: 0.1, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.64, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.45, via: macro/react}
  - {from: audio/build, to: mould/physarum/attractor_size, amount: 0.28, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.23, via: macro/react}
  - {from: audio/drop, to: words/text/size, amount: 0.049, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.19, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attractor_size, amount: 0.25, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/step_size, amount: 0.26, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/nursery_share, amount: -0.29, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.24, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/brightness, amount: 0.068, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/burst_force, amount: 0.53, via: macro/react}
