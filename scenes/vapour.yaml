format: 1
title: Your name out of a cloud
energy: 0.4
tags: [ambient, house, organic, 3d, brand]
# The name blows away in a breakdown, is wound into the cloud by the build, and condenses on the drop.
layers:
  cloud:
    chain:
      particles:
        count: 70000
        size: 0.036
        size_spread: 0.7
        life: 7
        emitter_size: 3.8
        emitter_position: [0, 0, -2.8]
        emitter_rotation: [90, 0, 0]
        strands: 16
        strand_width: 0.2
        rise: 0
        curl: 0.4
        curl_size: 1.5
        curl_detail: 0.45
        curl_change: 0.12
        burst_force: 5
        palette: ["#180830", "#182070", "#105898", "#108c9c", "#38c0b0"]
        gloss: 0.2
        brightness: 1.3
  word:
    chain:
      particles:
        count: 45000
        size: 0.014
        life: 4
        emitter_position: [0, 0, 0.3]
        emitter_rotation: [90, 0, 0]
        rise: 0.05
        curl: 0.25
        curl_size: 0.8
        burst_force: 4
        model_shows: name
        model_depth: 10
        model_bevel: 0
        model_size: 2
        model_headroom: 0.42
        model_position: [0, 0, 0.3]
        model_gather: 1
        model_pull: 7
        model_loose: 0.015
        model_grain: 1.3
        palette: ["#501008", "#a02808", "#e06010", "#ffa030", "#ffd890", "#fffaf0"]
        color_spread: 0.1
        gloss: 0.3
        brightness: 1.3
  air:
    chain:
      world:
        camera_distance: 4.2
        camera_pitch: 6
        camera_spin: 0
        light_angle: -25
        light_height: 25
        shadow_color: "#585878"
        cloud_density: 0.4
        reach: 4.5
        occlusion: 0.3
        fog: 0.35
        floor: off
        blur: 0.2
        focus: 0.92
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: cloud/particles/curl, amount: 0.22, center: 0.5}
  - {from: macro/energy, to: word/particles/curl, amount: 0.22, center: 0.5}
  - {from: macro/scale, to: air/world/camera_distance, amount: -0.13, center: 0.5}
  - {from: macro/shape, to: cloud/particles/curl_size, amount: -0.5, center: 0.5}
  - {from: macro/shape, to: word/particles/model_loose, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: cloud/particles/vortex, amount: 0.3, center: 0.5}
  - {from: macro/color, to: air/grade/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: air/grade/exposure, amount: 0.25, center: 0.5}
  - {from: audio/level, to: air/grade/exposure, amount: -0.13, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: air/grade/exposure, amount: 0.17, via: macro/react}
  - {from: audio/onset/low, to: cloud/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: word/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: word/particles/model_gather, amount: -1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: word/particles/model_gather, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: cloud/particles/curl, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: air/grade/exposure, amount: -0.29, attack: 1.5, via: macro/react}
  - {from: audio/build, to: cloud/particles/vortex, amount: 0.5, via: macro/react}
  - {from: audio/build, to: cloud/particles/gather, amount: 0.4, via: macro/react}
  - {from: audio/build, to: word/particles/vortex, amount: 0.5, via: macro/react}
  - {from: audio/build, to: word/particles/gather, amount: 0.15, via: macro/react}
  - {from: audio/build, to: air/grade/exposure, amount: 0.22, via: macro/react}
  - {from: audio/drop, to: word/particles/model_pull, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: cloud/particles/gather, amount: -0.7, release: 2, via: macro/react}
  - {from: audio/drop, to: cloud/particles/curl, amount: 0.1, release: 8, via: macro/react}
  - {from: audio/drop, to: cloud/particles/brightness, amount: 0.15, release: 8, via: macro/react}
  - {from: lfo/sine, to: air/world/camera_yaw, amount: 0.07, center: 0.5, beats: 32, phase: 0.25}
  - {from: pointer/x, to: air/world/camera_yaw, amount: -0.15, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: air/world/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  - {from: pointer/down, to: word/particles/model_gather, amount: -1, attack: 0.4}
