format: 1
title: Spores over bone
energy: 0.65
tags: [house, bass, organic, 3d]
layers:
  mould:
    chain:
      physarum:
        count: 5000000
        sensor_distance: 2.7
        sensor_distance_dense: 9.8
        sensor_distance_curve: 1
        sensor_angle: 56
        sensor_angle_dense: 0.18
        sensor_angle_curve: 5
        turn_angle: 24
        turn_angle_dense: 0.7
        turn_angle_curve: 1
        step_size: 0.5
        step_size_dense: 1
        scale: 0.7
        palette: ["#000000", "#060d24", "#0d2f55", "#17648a", "#57b5c2", "#d5f5ee"]
        brightness: 0.8
        shine: 1
        burst_force: 1
        burst_glow: 1
        burst_speed: 700
  spores:
    chain:
      particles:
        count: 16000
        size: 0.022
        size_spread: 0.75
        life: 4.5
        emitter: shell
        emitter_size: 0.12
        emitter_position: [0, 0, 0]
        strands: 44
        strand_width: 0.01
        launch: 0.9
        drag: 2.5
        curl: 0.24
        curl_size: 0.7
        curl_change: 0.12
        curl_detail: 0.2
        rise: 0
        vortex: 0.2
        gather: -0.5
        burst_force: 24
        palette: ["#300828", "#b0306a", "#f88048", "#ffb050", "#ffe0a0"]
        brightness: 1.35
        camera_distance: 3.4
        camera_pitch: 25
        color_spread: 0.08
      halo: {node: bloom, amount: 0.35, radius: 0.4}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.35, center: 0.5}
  - {from: macro/energy, to: spores/particles/curl, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/scale, to: spores/particles/camera_distance, amount: -0.25, center: 0.5}
  - {from: macro/shape, to: spores/particles/emitter_size, amount: 0.45, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: -0.4, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.5, center: 0.5}
  - {from: macro/swirl, to: spores/particles/vortex, amount: 0.5, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: spores/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.15, center: 0.5}
  - {from: macro/glow, to: spores/halo/amount, amount: 0.25, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.37, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.3, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/level, to: spores/particles/brightness, amount: -0.37, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: spores/particles/brightness, amount: 0.25, via: macro/react}
  - {from: audio/onset/low, to: spores/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: spores/particles/size, amount: 0.09, release: 0.12, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.08, release: 0.3, via: macro/react}
  - {from: audio/high, to: spores/particles/brightness, amount: 0.2, release: 0.08, via: macro/react}
  - {from: lfo/sine, beats: 64, to: spores/particles/camera_pitch, amount: 0.25, center: 0.4}
  - {from: bar/pulse, to: spores/particles/launch, amount: 0.12, attack: 0.08, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
  # The flower wilts in a breakdown, twists into a bud through a build, and bursts on the drop.
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.66, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.18, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: spores/particles/launch, amount: -0.18, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: spores/particles/gather, amount: 0.071, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: spores/particles/rise, amount: -0.036, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: spores/particles/curl, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: spores/particles/camera_distance, amount: 0.035, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: spores/particles/brightness, amount: -0.18, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.8, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.27, via: macro/react}
  - {from: audio/build, to: mould/physarum/attractor_size, amount: 0.38, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/build, to: spores/particles/gather, amount: 0.28, via: macro/react}
  - {from: audio/build, to: spores/particles/vortex, amount: 0.32, via: macro/react}
  - {from: audio/build, to: spores/particles/rise, amount: 0.04, via: macro/react}
  - {from: audio/build, to: spores/particles/brightness, amount: 0.28, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.26, release: 2, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attractor_size, amount: 0.17, release: 2, via: macro/react}
  - {from: audio/drop, to: spores/particles/launch, amount: 0.27, release: 8, via: macro/react}
  - {from: audio/drop, to: spores/particles/gather, amount: -0.14, release: 8, via: macro/react}
  - {from: audio/drop, to: spores/particles/camera_distance, amount: -0.019, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: spores/particles/brightness, amount: 0.042, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/brightness, amount: 0.053, release: 8, via: macro/react}
  - {from: audio/drop, to: spores/particles/burst_force, amount: 0.41, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/17/amount, amount: -0.062, release: 8, via: macro/react}
  - {from: audio/drop, to: route/14/amount, amount: -0.075, release: 8, via: macro/react}
