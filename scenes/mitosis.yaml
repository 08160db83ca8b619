format: 1
title: Mitosis
energy: 0.3
tags: [ambient, house, organic, 3d]
layers:
  cells:
    chain:
      swarm:
        # The three genomes of FlexMonkey's Houdini swarm; docs/swarm.md converts the units.
        rule: mitosis
        count: 7500
        population: 7500
        species: 3
        share_1: 0.5
        radius_1: 20
        speed_1: 0.8
        cohesion_1: 0.7363
        alignment_1: 0.95
        separation_1: 31.25
        wander_1: 0.7
        pace_1: 0.35
        color_1: 0.95
        share_2: 0.5
        radius_2: 10
        speed_2: 0.8
        cohesion_2: 0.5363
        alignment_2: 0.75
        separation_2: 34.48
        wander_2: 0.5
        pace_2: 0.3
        color_2: 0.68
        share_3: 0.5
        radius_3: 25
        speed_3: 2.8
        cohesion_3: 0.6363
        alignment_3: 0.65
        separation_3: 37.04
        wander_3: 0.8
        pace_3: 0.25
        color_3: 0.42
        rate: 40
        arena: 30
        arena_height: 0.55
        spread: 0.085
        blob: 0.035
        size: 0.008
        wobble: 0.5
        palette: dusk
        brightness: 1.5
        camera_distance: 2.5
        camera_pitch: 10
  plasma:
    chain:
      particles:
        count: 7000
        size: 0.008
        size_spread: 1
        life: 9
        emitter: ball
        emitter_size: 2.6
        emitter_position: [0, 0, 0]
        rise: 0.02
        curl: 0.08
        palette: ["#20084a", "#8a2ad0", "#ff9a70"]
        brightness: 1.6
  room:
    chain:
      world:
        camera_from: cells
        dolly: 0.2
        dolly_beats: 64
        light_angle: -70
        light_height: 35
        shadow_color: "#8070b0"
        reach: 2.2
        blur: 0.25
        focus: 0.8
        fog: 0.4
        fog_color: "#12041e"
        floor: off
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: cells/swarm/rate, amount: 0.6, center: 0.5}
  - {from: macro/scale, to: cells/swarm/camera_distance, amount: -0.09, center: 0.5}
  - {from: macro/shape, to: cells/swarm/separation, amount: 0.5, center: 0.5}
  - {from: macro/swirl, to: cells/swarm/vortex, amount: 0.6, center: 0.5}
  - {from: macro/color, to: cells/swarm/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: cells/swarm/brightness, amount: 0.2, center: 0.5}
  - {from: audio/level, to: cells/swarm/brightness, amount: -0.24, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: cells/swarm/brightness, amount: 0.16, via: macro/react}
  - {from: audio/onset/low, to: cells/swarm/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: cells/swarm/wobble, amount: 0.25, release: 0.15, via: macro/react}
  - {from: audio/high, to: cells/swarm/rim, amount: 0.25, release: 0.08, via: macro/react}
  - {from: audio/level, to: cells/swarm/rate, amount: 0.2, attack: 0.5, release: 2, via: macro/react}
  - {from: lfo/sine, beats: 32, to: cells/swarm/gather, amount: 0.36}
  - {from: pointer/x, to: cells/swarm/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: cells/swarm/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: cells/swarm/rate, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: cells/swarm/brightness, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/build, to: cells/swarm/rate, amount: 0.8, via: macro/react}
  - {from: audio/build, to: cells/swarm/wobble, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: cells/swarm/rate, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: cells/swarm/scatter, amount: 1.4, via: macro/react}
  - {from: audio/drop, to: cells/swarm/brightness, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: cells/swarm/glow, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/breakdown, to: cells/swarm/camera_distance, amount: 0.08, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: room/world/blur, amount: 0.4, attack: 1.5, via: macro/react}
  - {from: audio/build, to: cells/swarm/camera_distance, amount: -0.16, via: macro/react}
  - {from: audio/build, to: cells/swarm/gather, amount: 0.4, via: macro/react}
  - {from: audio/drop, to: cells/swarm/camera_spin, amount: 0.16, release: 8, via: macro/react}
  - {from: audio/drop, to: plasma/particles/curl, amount: 0.5, release: 4, via: macro/react}
  - {from: audio/drop, to: plasma/particles/size, amount: 0.1, release: 8, via: macro/react}
  - {from: audio/onset/low, to: plasma/particles/burst, amount: 1, via: macro/react}
  - {from: audio/build, to: cells/swarm/brightness, amount: 0.12, via: macro/react}
