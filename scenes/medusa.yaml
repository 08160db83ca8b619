format: 1
title: Medusa
energy: 0.45
tags: [house, organic, 3d]
layers:
  body:
    chain:
      swarm:
        # Dense yolks tumble through a body that wraps them, inside a thin mantle.
        recipe: |
          93 * (125, 0.8, 7.6, 0.43, 0.89, 13, 0.06, 0.65)
          313 * (184, 2, 8.4, 0.11, 0.97, 66, 0.18, 0.94)
          265 * (59, 2.7, 12.4, 0.61, 0.73, 5.2, 0.18, 0.45)
          229 * (109, 5, 11.7, 0.68, 0.91, 30, 0.09, 0.03)
        count: 24000
        color_1: 0.6
        color_2: 0.4
        color_3: 1
        color_4: 0.75
        start_size: 100
        arena: 150
        rate: 24
        spread: 0.02
        blob: 0.04
        depth: 1
        threshold: 1.5
        size: 0.006
        palette: ["#000000", "#2a0a8c", "#8a1ae8", "#ff2a8c", "#ff8a3a", "#ffe98a"]
        brightness: 1.3
        camera_distance: 3.6
        fog: 0.25
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: body/swarm/rate, amount: 0.6, center: 0.5}
  - {from: macro/scale, to: body/swarm/camera_distance, amount: -0.15, center: 0.5}
  - {from: macro/shape, to: body/swarm/separation, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: body/swarm/vortex, amount: 0.6, center: 0.5}
  - {from: macro/color, to: body/swarm/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: body/swarm/brightness, amount: 0.35, center: 0.5}
  - {from: audio/level, to: body/swarm/brightness, amount: -0.24, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: body/swarm/brightness, amount: 0.24, via: macro/react}
  - {from: audio/onset/low, to: body/swarm/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: body/swarm/wobble, amount: 0.25, release: 0.15, via: macro/react}
  - {from: audio/high, to: body/swarm/rim, amount: 0.25, release: 0.08, via: macro/react}
  - {from: audio/level, to: body/swarm/rate, amount: 0.2, attack: 0.5, release: 2, via: macro/react}
  - {from: pointer/x, to: body/swarm/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: body/swarm/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: body/swarm/rate, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: body/swarm/brightness, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/build, to: body/swarm/rate, amount: 0.8, via: macro/react}
  - {from: audio/build, to: body/swarm/wobble, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: body/swarm/rate, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: body/swarm/scatter, amount: 1.4, via: macro/react}
  - {from: audio/drop, to: body/swarm/brightness, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: body/swarm/glow, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/breakdown, to: body/swarm/camera_distance, amount: 0.04, attack: 1.5, via: macro/react}
  - {from: audio/build, to: body/swarm/camera_distance, amount: -0.04, via: macro/react}
  - {from: audio/build, to: body/swarm/vortex, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: body/swarm/camera_distance, amount: -0.06, release: 8, via: macro/react}
  - {from: audio/drop, to: body/swarm/camera_spin, amount: 0.12, release: 8, via: macro/react}
  - {from: audio/drop, to: body/swarm/wobble, amount: 0.3, release: 4, via: macro/react}
  - {from: audio/build, to: body/swarm/brightness, amount: 0.12, via: macro/react}
