format: 1
title: Amoebae
energy: 0.2
tags: [ambient, house, organic, 3d]
layers:
  pond:
    chain:
      swarm:
        # The first species makes small, tight hunters. The other two make soft cells that flee them.
        recipe: |
          200 * (30, 6.5, 5.1, 0.96, 0.62, 2, 0.17, 0.55)
          190 * (36, 1, 6, 0.06, 0.61, 9.7, 0.05, 0.15)
          210 * (31, 1.8, 4.8, 0.49, 0.16, 30, 0.08, 0.86)
        count: 9000
        color_1: 0.95
        color_2: 0.4
        color_3: 0.62
        start_size: 90
        arena: 240
        arena_height: 0.5
        rate: 30
        spread: 0.02
        blob: 0.035
        size: 0.007
        palette: ["#000000", "#2a0a8c", "#0a6ee8", "#12d8b4", "#ffd23a", "#ff5a1e"]
        brightness: 1.3
        camera_distance: 3.4
        camera_pitch: 32
        camera_spin: 5
        camera_target: [0, -0.15, 0]
  silt:
    chain:
      particles:
        count: 2500
        size: 0.009
        size_spread: 1
        life: 9
        emitter: ball
        emitter_size: 2.6
        emitter_position: [0, 0, 0]
        rise: 0.02
        curl: 0.08
        palette: ["#063048", "#28a0a8", "#d8fff0"]
  room:
    chain:
      world:
        camera_from: pond
        light_height: 50
        softness: 0.8
        shadow_color: "#2c4870"
        reach: 2.4
        blur: 0.25
        fog: 0.3
        floor_height: -0.75
        floor_size: 4.5
        floor_color: "#135a68"
        focus: 0.72
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: pond/swarm/rate, amount: 0.6, center: 0.5}
  - {from: macro/scale, to: pond/swarm/camera_distance, amount: -0.15, center: 0.5}
  - {from: macro/shape, to: pond/swarm/radius, amount: 0.3, center: 0.5}
  - {from: macro/swirl, to: pond/swarm/vortex, amount: 0.6, center: 0.5}
  - {from: macro/color, to: pond/swarm/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: pond/swarm/brightness, amount: 0.35, center: 0.5}
  - {from: audio/level, to: pond/swarm/brightness, amount: -0.33, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: pond/swarm/brightness, amount: 0.2, via: macro/react}
  - {from: audio/onset/low, to: pond/swarm/burst, amount: 1, via: macro/react}
  - {from: audio/bass, to: pond/swarm/wobble, amount: 0.25, release: 0.15, via: macro/react}
  - {from: audio/high, to: pond/swarm/rim, amount: 0.25, release: 0.08, via: macro/react}
  - {from: audio/level, to: pond/swarm/rate, amount: 0.2, attack: 0.5, release: 2, via: macro/react}
  - {from: pointer/x, to: pond/swarm/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: pond/swarm/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: pond/swarm/rate, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: pond/swarm/brightness, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/build, to: pond/swarm/rate, amount: 0.8, via: macro/react}
  - {from: audio/build, to: pond/swarm/wobble, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: pond/swarm/rate, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: pond/swarm/scatter, amount: 1.4, via: macro/react}
  - {from: audio/drop, to: pond/swarm/brightness, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: pond/swarm/glow, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/breakdown, to: pond/swarm/camera_distance, amount: 0.08, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: room/world/blur, amount: 0.5, attack: 1.5, via: macro/react}
  - {from: audio/build, to: pond/swarm/camera_distance, amount: -0.12, via: macro/react}
  - {from: audio/build, to: pond/swarm/camera_spin, amount: 0.12, via: macro/react}
  - {from: audio/breakdown, to: room/world/brightness, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/drop, to: pond/swarm/camera_pitch, amount: 0.18, release: 8, via: macro/react}
  - {from: audio/drop, to: silt/particles/curl, amount: 0.5, release: 4, via: macro/react}
  - {from: audio/onset/low, to: room/world/brightness, amount: 0.05, via: macro/react}
  - {from: audio/build, to: pond/swarm/brightness, amount: 0.12, via: macro/react}
