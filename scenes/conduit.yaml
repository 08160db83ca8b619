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
  gimbals:
    chain:
      model:
        shape: hoop
        size: 0.85
        position: [0, 0, -1.8]
        copies_z: 7
        spacing: [1, 1, 1]
        travel: -1.5
        spiral: 25
        copy_rotation: [28, 0, 0]
        spin: [0, 0, 40]
        order: z
        palette: ["#000000", "#ff2090", "#ff70c0", "#ffffff"]
        gradient: copies
        tone: 0.62
        color_spread: 0.7
        glow: 0.6
        burst_lag: 0.2
  depths:
    chain:
      world:
        camera_pitch: 0
        camera_spin: 0
        camera_fov: 75
        camera_distance: 4
        shadows: 0
        occlusion: 0
        fog: 0.15
        floor: off
        blur: 0
        clean_edges: off
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: ribs/model/travel, amount: 0.16, center: 0.5}
  - {from: macro/scale, to: depths/world/camera_fov, amount: -0.55, center: 0.5}
  - {from: macro/shape, to: ribs/model/copy_rotation/z, amount: 0.3, center: 0.5}
  - {from: macro/swirl, to: ribs/model/spiral, amount: 0.14, center: 0.5}
  - {from: macro/swirl, to: ribs/model/spin/z, amount: 0.1, center: 0.5}
  - {from: macro/color, to: ribs/model/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: gimbals/model/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: ribs/model/brightness, amount: 0.3, center: 0.5}
  - {from: macro/glow, to: ribs/model/line_width, amount: 0.15, center: 0.5}
  - {from: audio/level, to: ribs/model/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: ribs/model/brightness, amount: 0.08, via: macro/react}
  - {from: audio/onset/low, to: ribs/model/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: gimbals/model/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: gimbals/model/travel, amount: 0.06, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ribs/model/travel, amount: -0.12, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ribs/model/wave_light, amount: 0.55, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ribs/model/brightness, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/build, to: ribs/model/travel, amount: 0.3, via: macro/react}
  - {from: audio/build, to: ribs/model/radius, amount: -0.14, via: macro/react}
  - {from: audio/build, to: ribs/model/spiral, amount: 0.08, via: macro/react}
  - {from: audio/build, to: ribs/model/brightness, amount: 0.15, via: macro/react}
  - {from: audio/build, to: gimbals/model/size, amount: -0.15, via: macro/react}
  - {from: audio/drop, to: ribs/model/travel, amount: 0.15, release: 8, via: macro/react}
  - {from: audio/drop, to: depths/world/camera_fov, amount: 0.3, release: 4, via: macro/react}
  - {from: audio/drop, to: ribs/model/twist/z, amount: 0.2, release: 8, via: macro/react}
  - {from: lfo/sine, to: ribs/model/spiral, amount: -0.045, beats: 64}
  - {from: pointer/x, to: depths/world/camera_yaw, amount: 0.05, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: depths/world/camera_pitch, amount: 0.08, center: 0.5, via: pointer/presence}
  - {from: audio/drop, to: ribs/model/hue, amount: 0.22, release: 8, via: macro/react}
  - {from: audio/drop, to: gimbals/model/hue, amount: 0.3, release: 8, via: macro/react}
  - {from: audio/drop, to: ribs/model/brightness, amount: 0.14, release: 8, via: macro/react}
