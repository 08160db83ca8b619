format: 1
title: Conduit
energy: 0.95
tags: [techno, bass, hard, 3d]
# Rings of wire boxes stream past, and each kick runs down them as a band of light.
layers:
  ribs:
    chain:
      model:
        shape: box
        style: wire
        size: 0.25
        stretch: [2.3, 0.35, 0.55]
        position: [0, 0, -6]
        arrangement: tunnel
        copies_x: 6
        copies_y: 2
        copies_z: 30
        spacing: [1, 0.55, 0.7]
        radius: 1.25
        spiral: 4
        travel: 3
        spin: [0, 0, 6]
        line_width: 0.009
        palette: ["#ffffff", "#ffffff", "#c8ff20", "#00e0c0", "#00a0ff", "#1050ff", "#3018e0"]
        gradient: copies
        tone: 0.5
        color_spread: -1
        wave_shift: [0, 0.1, 0]
        wave_light: 0.4
        waves: 3
        wave_speed: 0.5
        burst_force: 50
        burst_shape: [0, 1, 0.6]
        burst_light: 5
        burst_lag: 0.35
        brightness: 1.8
        fog: 0.02
        camera_pitch: 0
        camera_spin: 0
        camera_fov: 75
        camera_distance: 4
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: ribs/model/travel, amount: 0.16, center: 0.5}
  - {from: macro/scale, to: ribs/model/camera_fov, amount: -0.55, center: 0.5}
  - {from: macro/shape, to: ribs/model/copy_rotation/z, amount: 0.3, center: 0.5}
  - {from: macro/swirl, to: ribs/model/spiral, amount: 0.14, center: 0.5}
  - {from: macro/swirl, to: ribs/model/spin/z, amount: 0.1, center: 0.5}
  - {from: macro/color, to: ribs/model/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: ribs/model/brightness, amount: 0.3, center: 0.5}
  - {from: macro/glow, to: ribs/model/line_width, amount: 0.15, center: 0.5}
  - {from: audio/level, to: ribs/model/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: ribs/model/brightness, amount: 0.08, via: macro/react}
  - {from: audio/onset/low, to: ribs/model/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: ribs/model/travel, amount: -0.12, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ribs/model/wave_light, amount: 0.55, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ribs/model/brightness, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/build, to: ribs/model/travel, amount: 0.3, via: macro/react}
  - {from: audio/build, to: ribs/model/radius, amount: -0.14, via: macro/react}
  - {from: audio/build, to: ribs/model/spiral, amount: 0.08, via: macro/react}
  - {from: audio/build, to: ribs/model/brightness, amount: 0.15, via: macro/react}
  - {from: audio/drop, to: ribs/model/travel, amount: 0.15, release: 8, via: macro/react}
  - {from: audio/drop, to: ribs/model/camera_fov, amount: 0.3, release: 4, via: macro/react}
  - {from: audio/drop, to: ribs/model/twist/z, amount: 0.2, release: 8, via: macro/react}
  - {from: lfo/sine, to: ribs/model/spiral, amount: -0.045, beats: 64}
  - {from: pointer/x, to: ribs/model/camera_yaw, amount: 0.05, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: ribs/model/camera_pitch, amount: 0.08, center: 0.5, via: pointer/presence}
