format: 1
title: Monoliths
energy: 0.6
tags: [techno, hard, mono, 3d]
# Each slab is half under the floor, so it rises as it stretches. A kick runs outwards through them.
layers:
  slabs:
    chain:
      model:
        shape: box
        size: 1
        stretch: [0.07, 1.15, 0.28]
        copies_x: 18
        copies_z: 4
        spacing: [1, 1, 1.35]
        wave_stretch: [0, 0.45, 0]
        waves: 1
        wave_speed: 0.12
        burst_force: 45
        burst_shape: [0, 1, 0]
        burst_lag: 0.3
        palette: ["#000000", "#ffffff"]
        tone: 0.95
        color_spread: 0
        gloss: 0
        brightness: 0.6
        arrangement: ring
        radius: 2
        spiral: 10
        order: outward
  moon:
    chain:
      model:
        shape: sphere
        size: 0.9
        position: [0, 1.4, 0]
        palette: white
        tone: 0.9
        color_spread: 0
        metal: 1
        gloss: 1
        swell: 0.03
        jelly: 0.5
        punch_squash: 0.15
        brightness: 0.42
  plain:
    chain:
      world:
        camera_distance: 10
        camera_pitch: 24
        camera_yaw: 35
        camera_spin: 3
        camera_fov: 38
        camera_target: [0, 0.6, 0]
        dolly: 0.12
        cut_every: four_bars
        cut_range: 0.3
        light_angle: -65
        light_height: 17
        shadow_color: "#080808"
        softness: 0
        reach: 7
        occlusion: 0.6
        fog: 0.75
        floor_height: 0
        floor_size: 40
        floor_color: "#505050"
        blur: 0.1
      grade: {contrast: 1.15, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: slabs/model/wave_speed, amount: 0.08, center: 0.3}
  - {from: macro/energy, to: plain/world/camera_spin, amount: 0.03, center: 0.5}
  - {from: macro/scale, to: plain/world/camera_distance, amount: -0.16, center: 0.5}
  - {from: macro/shape, to: slabs/model/stretch/x, amount: 0.22, center: 0.5}
  - {from: macro/shape, to: slabs/model/stretch/z, amount: 0.15, center: 0.5}
  - {from: macro/swirl, to: slabs/model/twist/y, amount: 0.8, center: 0.5}
  - {from: macro/color, to: plain/world/light_color/r, amount: -1, center: 0.5}
  - {from: macro/color, to: plain/world/light_color/b, amount: 1, center: 0.5}
  - {from: macro/glow, to: plain/grade/exposure, amount: 0.2, center: 0.5}
  - {from: audio/level, to: plain/grade/exposure, amount: -0.14, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: plain/grade/exposure, amount: 0.14, via: macro/react}
  - {from: audio/onset/low, to: slabs/model/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: moon/model/punch, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: slabs/model/stretch/y, amount: -0.2, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: plain/world/light_height, amount: -0.18, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: plain/grade/exposure, amount: -0.25, attack: 1.5, via: macro/react}
  - {from: audio/build, to: moon/model/swell, amount: 0.7, via: macro/react}
  - {from: audio/build, to: slabs/model/spacing/z, amount: -0.16, via: macro/react}
  - {from: audio/build, to: slabs/model/twist/y, amount: 0.25, via: macro/react}
  - {from: audio/build, to: slabs/model/wave_speed, amount: -0.4, via: macro/react}
  - {from: audio/build, to: plain/grade/exposure, amount: 0.15, via: macro/react}
  - {from: audio/drop, to: plain/world/cut, amount: 2, via: macro/react}
  - {from: audio/drop, to: slabs/model/stretch/y, amount: 0.05, release: 8, via: macro/react}
  - {from: audio/drop, to: plain/world/light_height, amount: 0.15, release: 8, via: macro/react}
  - {from: audio/drop, to: slabs/model/wave_speed, amount: 0.12, release: 8, via: macro/react}
  - {from: lfo/sine, to: plain/world/light_angle, amount: 0.1, center: 0.5, beats: 32}
  - {from: pointer/x, to: plain/world/light_angle, amount: 0.5, center: 0.3, via: pointer/presence}
  - {from: pointer/y, to: plain/world/light_height, amount: 0.3, center: 0.4, via: pointer/presence}
