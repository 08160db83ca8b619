format: 1
title: Geode
energy: 0.7
tags: [techno, bass, hard, 3d]
# A black stone with a gold inside, which each kick cracks open.
layers:
  stone:
    chain:
      model:
        shape: icosahedron
        size: 1.05
        rotation: [20, 0, 10]
        spin: [0, 14, 0]
        palette: ["#16161c", "#3a3a48", "#b04a04", "#ffa820", "#ffe090", "#ffffff"]
        tone: 0.16
        color_spread: 0.15
        gradient: shards
        gloss: 0.9
        metal: 0.3
        tear: 0.035
        tear_tumble: 0.2
        tear_light: 1.4
        shard_size: 4
  core:
    chain:
      model:
        shape: icosahedron
        size: 0.8
        rotation: [20, 0, 10]
        spin: [0, 14, 0]
        palette: gold
        tone: 0.62
        metal: 1
        gloss: 0.8
        glow: 1.2
  rings:
    chain:
      particles:
        count: 40000
        size: 0.009
        size_spread: 1
        life: 9
        emitter: ring
        emitter_size: 1.9
        emitter_position: [0, 0, 0]
        emitter_rotation: [0, 0, 0]
        emitters: 3
        path_2: still
        path_tilt_2: [0, 0, 0]
        scale_2: 1.17
        hue_2: 0
        path_3: still
        path_tilt_3: [0, 0, 0]
        scale_3: 1.42
        hue_3: 0
        strand_width: 0.1
        rise: 0
        curl: 0.012
        vortex: 0.5
        gather: 0.01
        drag: 30
        palette: ["#403830", "#a08050", "#fff0d0", "#ffffff"]
        color_spread: 0.8
        brightness: 1.2
        burst_force: 3
        world_rotation: [0, 0, 12]
  space:
    chain:
      world:
        camera_distance: 4
        camera_pitch: 27
        camera_spin: 4
        dolly: 0.15
        cut_every: four_bars
        cut_range: 0.3
        light_angle: -60
        light_height: 25
        shadow_color: "#70645c"
        occlusion: 0.3
        fog: 0.35
        floor: off
        blur: 0.18
        focus: 0.8
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: rings/particles/vortex, amount: 0.11, center: 0.5}
  - {from: macro/energy, to: space/world/camera_spin, amount: 0.06, center: 0.5}
  - {from: macro/scale, to: space/world/camera_distance, amount: -0.16, center: 0.5}
  - {from: macro/shape, to: stone/model/shard_size, amount: -0.35, center: 0.5}
  - {from: macro/shape, to: stone/model/tear, amount: 0.12, center: 0.5}
  - {from: macro/swirl, to: stone/model/wring, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: core/model/wring, amount: 0.4, center: 0.5}
  - {from: macro/color, to: space/grade/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: space/grade/exposure, amount: 0.25, center: 0.5}
  - {from: audio/level, to: space/grade/exposure, amount: -0.1, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: space/grade/exposure, amount: 0.1, via: macro/react}
  - {name: crack, from: audio/onset/low, to: stone/model/tear, amount: 0.15, release: 0.12, via: macro/react}
  - {from: audio/onset/low, to: rings/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: stone/model/tear, amount: -0.06, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: rings/particles/vortex, amount: -0.07, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: space/grade/exposure, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/build, to: rings/particles/vortex, amount: 0.5, via: macro/react}
  - {from: audio/build, to: rings/particles/gather, amount: 0.16, via: macro/react}
  - {from: audio/build, to: core/model/brightness, amount: 0.5, via: macro/react}
  - {from: audio/build, to: space/world/shake, amount: 0.5, via: macro/react}
  - {from: audio/drop, to: stone/model/tear, amount: 0.58, attack: 0.04, release: 5, via: macro/react}
  - {from: audio/drop, to: core/model/size, amount: -0.07, release: 5, via: macro/react}
  - {from: audio/drop, to: rings/particles/gather, amount: -0.2, via: macro/react}
  - {from: audio/drop, to: rings/particles/vortex, amount: 0.15, release: 8, via: macro/react}
  # Bright shards that jumped on each kick would set the flash limiter off.
  - {from: audio/drop, to: route/crack/amount, amount: -0.06, release: 5, via: macro/react}
  - {from: pointer/x, to: space/world/camera_yaw, amount: -0.3, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: space/world/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  - {from: pointer/down, to: stone/model/tear, amount: 0.3, attack: 0.1, release: 0.3}
