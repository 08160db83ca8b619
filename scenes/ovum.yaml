format: 1
title: Ovum
energy: 0.25
tags: [ambient, organic, 3d]
layers:
  egg:
    chain:
      swarm:
        # With equal sight, the ratio of separation to cohesion sorts the species into shells.
        recipe: |
          50 * (200, 1.5, 6, 0.9, 0.5, 3, 0.05, 0.3)
          120 * (200, 2.5, 8, 0.5, 0.9, 6, 0.02, 0.5)
          280 * (200, 2, 8, 0.3, 0.6, 7, 0.04, 0.3)
          450 * (200, 1.5, 8, 0.2, 0.4, 8.5, 0.03, 0.3)
        count: 24000
        color_1: 1
        color_2: 0.78
        color_3: 0.52
        color_4: 0.3
        start_size: 80
        rate: 30
        spread: 0.02
        blob: 0.04
        threshold: 0.9
        depth: 2.4
        clarity: 0.93
        wobble: 0.5
        wobble_size: 0.8
        size: 0.006
        palette: ["#000000", "#0a1c78", "#0a9cc8", "#e0247a", "#ff9a2e", "#fff2c4"]
        brightness: 1.3
        camera_distance: 4.1
        camera_spin: 9
        fog: 0.2
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: egg/swarm/rate, amount: 0.6, center: 0.5}
  - {from: macro/scale, to: egg/swarm/camera_distance, amount: -0.15, center: 0.5}
  - {from: macro/shape, to: egg/swarm/wobble, amount: 0.8, center: 0.5}
  - {from: macro/swirl, to: egg/swarm/vortex, amount: 0.6, center: 0.5}
  - {from: macro/color, to: egg/swarm/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: egg/swarm/brightness, amount: 0.35, center: 0.5}
  - {from: audio/level, to: egg/swarm/brightness, amount: -0.24, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: egg/swarm/brightness, amount: 0.24, via: macro/react}
  - {from: audio/onset/low, to: egg/swarm/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: egg/swarm/wobble, amount: 0.25, release: 0.15, via: macro/react}
  - {from: audio/high, to: egg/swarm/rim, amount: 0.25, release: 0.08, via: macro/react}
  - {from: audio/bass, to: egg/swarm/separation_1, amount: 0.12, release: 0.2, via: macro/react}
  - {from: lfo/sine, beats: 16, to: egg/swarm/separation_2, amount: 0.08, center: 0.5}
  - {from: pointer/x, to: egg/swarm/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: egg/swarm/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: egg/swarm/rate, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: egg/swarm/brightness, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/build, to: egg/swarm/rate, amount: 0.8, via: macro/react}
  - {from: audio/build, to: egg/swarm/wobble, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: egg/swarm/rate, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: egg/swarm/scatter, amount: 1.4, via: macro/react}
  - {from: audio/drop, to: egg/swarm/brightness, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: egg/swarm/glow, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/breakdown, to: egg/swarm/camera_distance, amount: 0.04, attack: 1.5, via: macro/react}
  - {from: audio/build, to: egg/swarm/camera_distance, amount: -0.04, via: macro/react}
  - {from: audio/build, to: egg/swarm/vortex, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: egg/swarm/camera_distance, amount: -0.06, release: 8, via: macro/react}
  - {from: audio/drop, to: egg/swarm/camera_spin, amount: 0.12, release: 8, via: macro/react}
  - {from: audio/drop, to: egg/swarm/wobble, amount: 0.3, release: 4, via: macro/react}
  - {from: audio/build, to: egg/swarm/brightness, amount: 0.12, via: macro/react}
