format: 1
title: Caldera
energy: 0.5
tags: [house, techno, organic, 3d]
layers:
  land:
    chain:
      physarum:
        count: 6000000
        scale: 0.6
        sensor_distance: 2.7
        sensor_distance_dense: 9.8
        sensor_distance_curve: 1
        sensor_angle: 56
        sensor_angle_dense: 0.18
        sensor_angle_curve: 5
        turn_angle: 24
        turn_angle_dense: 0.7
        turn_angle_curve: 1
        step_size: 0.45
        step_size_dense: 1
        palette: ember
        exposure: 0.9
        shine: 0
        burst_force: 0.6
      relief:
        height: 0.13
        smoothing: 0.8
        extent: 5
        travel: [0, 0.22]
        light_angle: 70
        light_height: 16
        light_color: "#7090d0"
        ground_color: "#283040"
        rim_color: "#2050c0"
        glow: 0.7
        gloss: 0.5
        fog: 0.22
        burst_force: 50
        camera_pitch: 29
        camera_distance: 1.7
        camera_fov: 55
        camera_spin: 0
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: land/relief/travel/y, amount: 0.11, center: 0.5}
  - {from: macro/energy, to: land/physarum/step_size, amount: 0.2, center: 0.5}
  - {from: macro/scale, to: land/relief/camera_distance, amount: -0.18, center: 0.5}
  - {from: macro/shape, to: land/relief/height, amount: 0.09, center: 0.5}
  - {from: macro/swirl, to: land/relief/camera_spin, amount: 0.2, center: 0.5}
  - {from: macro/color, to: land/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: land/relief/glow, amount: 0.2, center: 0.5}
  - {from: audio/level, to: land/relief/brightness, amount: -0.22, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: land/relief/brightness, amount: 0.24, via: macro/react}
  - {from: audio/onset/low, to: land/relief/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: land/physarum/burst, amount: 1, via: macro/react}
  - {from: audio/mid, to: land/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: lfo/sine, to: land/relief/camera_roll, amount: 0.04, center: 0.5, beats: 32, phase: 0.25}
  - {from: pointer/x, to: land/relief/camera_yaw, amount: -0.15, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: land/relief/camera_pitch, amount: -0.15, center: 0.5, via: pointer/presence}
  # The camera hovers high in a breakdown and dives through a build, and the ground erupts on the drop.
  - {from: audio/breakdown, to: land/relief/travel/y, amount: -0.032, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: land/relief/camera_pitch, amount: 0.33, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: land/relief/camera_distance, amount: 0.17, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: land/relief/height, amount: -0.057, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: land/relief/glow, amount: -0.21, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: land/physarum/step_size, amount: -0.41, attack: 1.5, via: macro/react}
  - {from: audio/build, to: land/relief/travel/y, amount: 0.11, via: macro/react}
  - {from: audio/build, to: land/relief/camera_pitch, amount: -0.47, release: 0.1, via: macro/react}
  - {from: audio/build, to: land/relief/camera_distance, amount: -0.17, release: 0.1, via: macro/react}
  - {from: audio/build, to: land/relief/camera_fov, amount: -0.34, release: 0.1, via: macro/react}
  - {from: audio/build, to: land/relief/glow, amount: 0.23, via: macro/react}
  - {from: audio/build, to: land/physarum/step_size, amount: 0.56, via: macro/react}
  - {from: audio/drop, to: land/relief/travel/y, amount: 0.059, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/camera_fov, amount: 0.32, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/camera_pitch, amount: 0.1, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/camera_distance, amount: -0.095, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/height, amount: 0.12, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/glow, amount: 0.18, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/burst_force, amount: 0.44, via: macro/react}
