format: 1
title: Galaxy
energy: 0.45
tags: [ambient, house, organic, 3d]
layers:
  arms:
    chain:
      particles:
        count: 140000
        size: 0.0055
        size_spread: 1
        life: 9
        emitter: ring
        emitter_size: 0.1
        emitter_position: [0, 0, 0]
        emitter_spin: -40
        strands: 3
        strand_width: 0.045
        emitters: 2
        share_2: 0.05
        path_2: still
        shape_2: ball
        scale_2: 0.1
        hue_2: 0
        curl: 0.018
        curl_size: 0.16
        curl_detail: 0.6
        curl_change: 0.5
        rise: 0
        vortex: 0.1
        gather: -0.26
        drag: 3
        burst_force: 16
        palette: ["#0a1060", "#2440e0", "#8a2be2", "#f0389a", "#ff9a52", "#fff3d0"]
        brightness: 1.6
        color_spread: 0.25
        shading: flat
        fog: 0.12
        camera_distance: 3.1
        camera_pitch: 42
        camera_roll: 14
        camera_spin: 3
        camera_target: [0, -0.15, 0]
      halo: {node: bloom, amount: 0.45, radius: 0.5}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: arms/particles/curl, amount: 0.14, center: 0.5}
  - {from: macro/scale, to: arms/particles/camera_distance, amount: -0.16, center: 0.5}
  - {from: macro/shape, to: arms/particles/camera_pitch, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: arms/particles/vortex, amount: 0.25, center: 0.5}
  - {from: macro/color, to: arms/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: arms/halo/amount, amount: 0.2, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: arms/particles/brightness, amount: -0.34, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: arms/particles/brightness, amount: 0.2, via: macro/react}
  - {from: audio/onset/low, to: arms/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: arms/particles/size, amount: 0.06, release: 0.12, via: macro/react}
  - {from: audio/high, to: arms/particles/brightness, amount: 0.07, release: 0.08, via: macro/react}
  - {from: lfo/sine, beats: 64, to: arms/particles/camera_pitch, amount: 0.12}
  - {from: lfo/sine, beats: 32, clock: loudness, to: arms/particles/camera_roll, amount: -0.08}
  - {from: beat/pulse, to: arms/particles/emitter_size, amount: 0.06, via: macro/react}
  - {from: pointer/x, to: arms/particles/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: arms/particles/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # A breakdown sees it far off and edge on, a build winds it up face on, and the drop flings its arms out.
  - {from: audio/breakdown, to: arms/particles/camera_distance, amount: 0.019, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: arms/particles/camera_pitch, amount: -0.29, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: arms/particles/emitter_spin, amount: 0.025, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: arms/particles/brightness, amount: -0.11, attack: 1.5, via: macro/react}
  - {from: audio/build, to: arms/particles/camera_distance, amount: 0.067, release: 0.1, via: macro/react}
  - {from: audio/build, to: arms/particles/camera_pitch, amount: 0.62, release: 0.1, via: macro/react}
  - {from: audio/build, to: arms/particles/gather, amount: 0.14, via: macro/react}
  - {from: audio/build, to: arms/particles/vortex, amount: 0.2, via: macro/react}
  - {from: audio/build, to: arms/particles/emitter_spin, amount: -0.16, via: macro/react}
  - {from: audio/build, to: arms/particles/brightness, amount: 0.21, via: macro/react}
  - {from: audio/drop, to: arms/particles/camera_distance, amount: -0.043, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: arms/particles/gather, amount: -0.19, release: 8, via: macro/react}
  - {from: audio/drop, to: arms/particles/emitter_spin, amount: -0.089, release: 8, via: macro/react}
  - {from: audio/drop, to: arms/particles/camera_spin, amount: 0.087, release: 8, via: macro/react}
  - {from: audio/drop, to: arms/particles/brightness, amount: 0.075, release: 8, via: macro/react}
  - {from: audio/drop, to: arms/particles/burst_force, amount: 0.44, via: macro/react}
