format: 1
title: Wormhole
energy: 1
tags: [techno, bass, organic, 3d]
layers:
  tube:
    chain:
      physarum:
        count: 5000000
        species: 2
        affinity: -0.4
        color_1: "#ff1aa0"
        color_2: "#1080ff"
        scale_1: 1.6
        scale_2: 0.8
        exposure: 1.1
        shine: 0
        burst_force: 0
        burst_glow: 0
      relief:
        shape: tunnel
        height: 0.14
        smoothing: 1
        extent: 6
        travel: [0.08, 0.9]
        light_angle: -70
        light_height: 35
        light_color: "#d0d8ff"
        ground_color: "#0a0818"
        glow: 0.6
        fog: 0.12
        burst_force: 110
        camera_pitch: 0
        camera_distance: 2
        camera_fov: 85
        camera_spin: 0
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: tube/relief/travel/y, amount: 0.35, center: 0.5}
  - {from: macro/scale, to: tube/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/shape, to: tube/relief/height, amount: 0.12, center: 0.5}
  - {from: macro/swirl, to: tube/relief/travel/x, amount: 0.5, center: 0.5}
  - {from: macro/color, to: tube/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: tube/relief/glow, amount: 0.45, center: 0.5}
  - {from: audio/level, to: tube/relief/brightness, amount: -0.35, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: tube/relief/brightness, amount: 0.37, via: macro/react}
  - {from: audio/onset/low, to: tube/relief/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: tube/relief/camera_fov, amount: -0.08, via: macro/react}
  - {from: audio/level, to: tube/relief/travel/y, amount: 0.06, attack: 0.3, release: 1, via: macro/react}
  - {from: audio/high, to: tube/relief/gloss, amount: 0.4, release: 0.1, via: macro/react}
  - {from: lfo/noise, to: tube/relief/camera_yaw, amount: 0.06, center: 0.5, beats: 16}
  - {from: lfo/noise, to: tube/relief/camera_pitch, amount: 0.1, center: 0.5, beats: 16}
  - {from: pointer/x, to: tube/relief/camera_yaw, amount: -0.07, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: tube/relief/camera_pitch, amount: -0.07, center: 0.5, via: pointer/presence}
  # The flight all but stops in a breakdown, the tunnel narrows and spins through a build, and the drop tears it open.
  - {from: audio/breakdown, to: tube/relief/travel/y, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: tube/relief/height, amount: -0.079, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: tube/relief/glow, amount: -0.23, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: tube/relief/brightness, amount: -0.13, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: tube/physarum/step_size, amount: -0.37, attack: 1.5, via: macro/react}
  - {from: audio/build, to: tube/relief/travel/x, amount: 0.094, via: macro/react}
  - {from: audio/build, to: tube/relief/travel/y, amount: 0.1, via: macro/react}
  - {from: audio/build, to: tube/relief/height, amount: 0.22, release: 0.1, via: macro/react}
  - {from: audio/build, to: tube/relief/camera_fov, amount: -0.51, release: 0.1, via: macro/react}
  - {from: audio/build, to: tube/relief/glow, amount: 0.26, via: macro/react}
  - {from: audio/build, to: tube/relief/brightness, amount: 0.23, via: macro/react}
  - {from: audio/drop, to: tube/relief/travel/y, amount: 0.11, release: 8, via: macro/react}
  - {from: audio/drop, to: tube/relief/camera_fov, amount: 0.35, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: tube/relief/brightness, amount: 0.037, release: 8, via: macro/react}
  - {from: audio/drop, to: tube/relief/brightness, amount: 0.11, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/8/amount, amount: -0.066, release: 8, via: macro/react}
