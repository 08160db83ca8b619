format: 1
title: Culture
energy: 0.4
tags: [house, organic, 3d]
layers:
  dish:
    chain:
      swarm:
        count: 20000
        species: 4
        share_1: 0.12
        radius_1: 9.2
        speed_1: 2.2
        cohesion_1: 0.09
        alignment_1: 0.12
        separation_1: 40
        wander_1: 0.9
        pace_1: 0.16
        color_1: 0.35
        share_2: 0.16
        radius_2: 24.4
        speed_2: 1.7
        cohesion_2: 0.17
        alignment_2: 0.87
        separation_2: 94
        wander_2: 0.64
        pace_2: 0.12
        color_2: 0.42
        share_3: 0.42
        radius_3: 22
        speed_3: 7.5
        cohesion_3: 0.19
        alignment_3: 0.99
        separation_3: 17
        wander_3: 0.17
        pace_3: 0.88
        color_3: 0.82
        share_4: 0.3
        radius_4: 28.6
        speed_4: 1.2
        cohesion_4: 0.12
        alignment_4: 0.69
        separation_4: 48
        wander_4: 0.96
        pace_4: 0.13
        color_4: 0.55
        attention: 250000
        rate: 26
        arena: 42
        arena_height: 0.35
        spread: 0.04
        blob: 0.03
        threshold: 2
        size: 0.007
        clarity: 0.6
        palette: acid
        brightness: 1.3
        camera_distance: 2.7
        camera_pitch: 42
        camera_spin: 4
        camera_target: [0, -0.2, 0]
  room:
    chain:
      world:
        camera_from: dish
        cut_every: phrase
        cut_range: 0.4
        light_angle: -110
        light_height: 38
        shadow_color: "#486058"
        reach: 2.4
        blur: 0.22
        fog: 0.3
        floor_height: -0.55
        floor_size: 4
        floor_color: "#2c3424"
        floor_grid: 0.15
        focus: 0.85
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: dish/swarm/rate, amount: 0.6, center: 0.5}
  - {from: macro/scale, to: dish/swarm/camera_distance, amount: -0.15, center: 0.5}
  - {from: macro/shape, to: dish/swarm/cohesion, amount: -0.7, center: 0.5}
  - {from: macro/swirl, to: dish/swarm/vortex, amount: 0.6, center: 0.5}
  - {from: macro/color, to: dish/swarm/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: dish/swarm/brightness, amount: 0.35, center: 0.5}
  - {from: audio/level, to: dish/swarm/brightness, amount: -0.36, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: dish/swarm/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: dish/swarm/burst, amount: 0.9, via: macro/react}
  - {from: audio/bass, to: dish/swarm/wobble, amount: 0.25, release: 0.15, via: macro/react}
  - {from: audio/high, to: dish/swarm/rim, amount: 0.25, release: 0.08, via: macro/react}
  - {from: audio/level, to: dish/swarm/rate, amount: 0.2, attack: 0.5, release: 2, via: macro/react}
  - {from: lfo/noise, beats: 32, to: dish/swarm/camera_pitch, amount: 0.2, center: 0.5}
  - {from: pointer/x, to: dish/swarm/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: dish/swarm/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: dish/swarm/rate, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: dish/swarm/brightness, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/build, to: dish/swarm/rate, amount: 0.8, via: macro/react}
  - {from: audio/build, to: dish/swarm/wobble, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: dish/swarm/rate, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: dish/swarm/scatter, amount: 1.4, via: macro/react}
  - {from: audio/drop, to: dish/swarm/brightness, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: dish/swarm/glow, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/breakdown, to: room/world/light_height, amount: -0.2, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: dish/swarm/camera_distance, amount: 0.08, attack: 1.5, via: macro/react}
  - {from: audio/build, to: dish/swarm/camera_pitch, amount: -0.18, via: macro/react}
  - {from: audio/build, to: dish/swarm/camera_distance, amount: -0.14, via: macro/react}
  - {from: audio/drop, to: room/world/light_height, amount: 0.3, release: 8, via: macro/react}
  - {from: audio/drop, to: room/world/floor_grid, amount: 0.5, release: 8, via: macro/react}
  - {from: audio/drop, to: room/world/cut, amount: 1.4, via: macro/react}
  - {from: audio/build, to: dish/swarm/brightness, amount: 0.12, via: macro/react}
