format: 1
title: Your name out of a cloud
energy: 0.4
tags: [ambient, house, organic, 3d, brand]
# The name blows away in a breakdown, and condenses on the drop.
layers:
  cloud:
    chain:
      particles:
        count: 110000
        size: 0.02
        size_spread: 0.8
        life: 5
        emitter: line
        emitter_size: 2.3
        emitter_position: [0, -0.35, -1.3]
        strands: 26
        strand_width: 0.09
        rise: 0.12
        curl: 0.32
        curl_size: 1.1
        curl_change: 0.15
        burst_force: 3
        model_shows: name
        model_depth: 14
        model_bevel: 0
        model_size: 1.9
        model_headroom: 0.42
        model_position: [0, 0, 0.5]
        model_births: 0
        model_gather: 1
        model_pull: 7
        model_loose: 0.55
        model_grain: 1.1
        palette: ["#04101c", "#0a3050", "#14607c", "#c85a28", "#ffe6c0", "#ffffff", "#207890"]
        color_spread: 0.05
        gloss: 0.3
        brightness: 1.4
  air:
    chain:
      world:
        camera_distance: 4.2
        camera_pitch: 6
        camera_spin: 0
        light_angle: -45
        light_height: 35
        shadow_color: "#384868"
        cloud_density: 0.6
        occlusion: 0.4
        fog: 0.5
        floor: off
        blur: 0.3
        focus: 0.87
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: cloud/particles/curl, amount: 0.25, center: 0.5}
  - {from: macro/scale, to: air/world/camera_distance, amount: -0.13, center: 0.5}
  - {from: macro/shape, to: cloud/particles/curl_size, amount: -0.5, center: 0.5}
  - {from: macro/shape, to: cloud/particles/model_grain, amount: -0.4, center: 0.5}
  - {from: macro/swirl, to: cloud/particles/vortex, amount: 0.2, center: 0.5}
  - {from: macro/color, to: cloud/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: cloud/particles/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: cloud/particles/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: cloud/particles/brightness, amount: 0.22, via: macro/react}
  - {from: audio/onset/low, to: cloud/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: cloud/particles/model_gather, amount: -1, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: cloud/particles/model_gather, amount: -0.5, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: cloud/particles/curl, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: cloud/particles/brightness, amount: -0.2, attack: 1.5, via: macro/react}
  - {from: audio/build, to: cloud/particles/vortex, amount: 0.5, via: macro/react}
  - {from: audio/build, to: cloud/particles/gather, amount: 0.5, via: macro/react}
  - {from: audio/build, to: cloud/particles/brightness, amount: 0.15, via: macro/react}
  - {from: audio/drop, to: cloud/particles/model_pull, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: cloud/particles/gather, amount: -0.6, via: macro/react}
  - {from: audio/drop, to: cloud/particles/curl, amount: 0.25, release: 8, via: macro/react}
  - {from: audio/drop, to: cloud/particles/brightness, amount: 0.08, release: 8, via: macro/react}
  - {from: lfo/sine, to: air/world/camera_yaw, amount: 0.09, center: 0.5, beats: 32, phase: 0.25}
  - {from: pointer/x, to: air/world/camera_yaw, amount: -0.15, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: air/world/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  - {from: pointer/down, to: cloud/particles/model_gather, amount: -1, attack: 0.4}
