format: 1
title: Your name in chrome
energy: 0.85
tags: [techno, bass, hard, 3d, brand]
# The drop tears the name to shards, which fly back together.
layers:
  word:
    chain:
      model:
        shows: name
        depth: 28
        bevel: 2.2
        size: 2.15
        headroom: 0.45
        palette: ["#000000", "#400400", "#e04020", "#ff8850", "#c0d0f0", "#ffffff"]
        tone: 0.85
        color_spread: 0
        metal: 1
        gloss: 1
        swell: 0.022
        swell_size: 1.1
        swell_speed: 0.15
        shard_size: 2
        tear_light: 0.6
        burst_force: 3
        tear_tumble: 0.25
  blades:
    chain:
      model:
        shape: box
        size: 0.1
        stretch: [0.55, 0.25, 15]
        position: [0, 0, -7]
        arrangement: tunnel
        copies_x: 40
        copies_z: 7
        spacing: [0.6, 0.6, 3]
        radius: 3.2
        scatter: 0.9
        size_spread: [0.7, 0.7, 0.7]
        travel: 0.6
        spin: [0, 0, 4]
        order: random
        wave_light: 0.9
        palette: ["#000000", "#601008", "#f85028", "#ffa060"]
        tone: 0.62
        gradient: copies
        gloss: 0.2
        glow: 0.65
        burst_force: 40
        burst_shape: [1, 1, 0]
        burst_light: 1.5
  hall:
    chain:
      world:
        camera_distance: 4
        camera_pitch: 0
        camera_spin: 0
        camera_fov: 50
        cut_every: two_bars
        cut_range: 0.1
        shadows: 0
        occlusion: 0.4
        fog: 0.45
        floor: off
        blur: 0.12
        focus: 0.97
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: blades/model/travel, amount: 0.035, center: 0.5}
  - {from: macro/energy, to: word/model/swell_speed, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: hall/world/camera_distance, amount: -0.13, center: 0.5}
  - {from: macro/shape, to: word/model/swell, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: word/model/shard_size, amount: 0.2, center: 0.5}
  - {from: macro/swirl, to: blades/model/spin/z, amount: 0.15, center: 0.5}
  - {from: macro/swirl, to: blades/model/copy_rotation/y, amount: 0.2, center: 0.5}
  - {from: macro/color, to: word/model/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: blades/model/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: word/model/brightness, amount: 0.25, center: 0.5}
  - {from: macro/glow, to: blades/model/brightness, amount: 0.35, center: 0.5}
  - {from: audio/level, to: word/model/brightness, amount: -0.12, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: word/model/brightness, amount: 0.1, via: macro/react}
  - {from: audio/onset/low, to: word/model/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: blades/model/burst, amount: 1.3, via: macro/react}
  - {name: crack, from: audio/onset/low, to: word/model/tear, amount: 0.07, via: macro/react}
  - {from: audio/breakdown, to: blades/model/travel, amount: -0.026, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: blades/model/brightness, amount: -0.33, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: word/model/brightness, amount: -0.19, attack: 1.5, via: macro/react}
  - {from: audio/build, to: blades/model/travel, amount: -0.15, via: macro/react}
  - {from: audio/build, to: blades/model/radius, amount: -0.15, via: macro/react}
  - {from: audio/build, to: blades/model/brightness, amount: 0.3, via: macro/react}
  - {from: audio/build, to: word/model/brightness, amount: 0.15, via: macro/react}
  - {from: audio/build, to: word/model/tear, amount: 0.12, via: macro/react}
  - {from: audio/build, to: hall/world/shake, amount: 0.6, via: macro/react}
  - {from: audio/drop, to: word/model/tear, amount: 0.55, attack: 0.04, release: 0.6, via: macro/react}
  - {from: audio/drop, to: blades/model/travel, amount: 0.06, release: 8, via: macro/react}
  # Bright shards in flight would set the flash limiter off.
  - {from: audio/drop, to: word/model/brightness, amount: -0.13, release: 1, via: macro/react}
  - {from: audio/drop, to: route/crack/amount, amount: -0.026, release: 2, via: macro/react}
  - {from: lfo/sine, to: word/model/reflection_turn, amount: 0.25, center: 0.5, beats: 8}
  - {from: lfo/sine, to: word/model/rotation/x, amount: 0.015, center: 0.5, beats: 12}
  - {from: pointer/x, to: hall/world/camera_yaw, amount: -0.15, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: hall/world/camera_pitch, amount: -0.2, center: 0.5, via: pointer/presence}
  - {from: pointer/down, to: word/model/tear, amount: 0.35, attack: 0.1, release: 0.3}
