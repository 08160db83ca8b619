format: 1
title: Comets
energy: 0.95
tags: [techno, bass, organic, 3d]
# Three emitters run on one knot, and each has a moon.
layers:
  tails:
    chain:
      particles:
        count: 80000
        size: 0.014
        size_spread: 0.7
        life: 4.5
        emitter: shell
        emitter_size: 0.09
        strands: 7
        strand_width: 0.003
        burst_force: 12
        emitter_position: [0, 0, 0]
        rise: 0
        curl: 0.03
        curl_size: 0.5
        curl_detail: 0.4
        launch: 0.05
        emitters: 6
        path_1: knot
        path_size_1: 1.9
        path_speed_1: 0.1
        path_2: knot
        path_size_2: 1.9
        path_speed_2: 0.1
        path_phase_2: 0.333
        path_tilt_2: [0, 0, 0]
        hue_2: -60
        path_3: knot
        path_size_3: 1.9
        path_speed_3: 0.1
        path_phase_3: 0.667
        path_tilt_3: [0, 0, 0]
        hue_3: 170
        parent_4: 1
        path_size_4: 0.3
        path_speed_4: 1.6
        scale_4: 0
        share_4: 0.2
        hue_4: 20
        parent_5: 2
        path_size_5: 0.3
        path_speed_5: 1.6
        scale_5: 0
        share_5: 0.2
        hue_5: -40
        parent_6: 3
        path_size_6: 0.3
        path_speed_6: 1.6
        scale_6: 0
        share_6: 0.2
        hue_6: 150
        palette: ember
        brightness: 1.7
        fog: 0.1
        camera_distance: 3.9
        camera_pitch: 45
        camera_target: [0, -0.2, 0]
        camera_spin: 9
      halo: {node: bloom, amount: 0.3}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: tails/particles/path_speed, amount: 0.35, center: 0.5}
  - {from: macro/scale, to: tails/particles/camera_distance, amount: -0.15, center: 0.5}
  - {from: macro/shape, to: tails/particles/curl, amount: 0.15, center: 0.5}
  - {from: macro/swirl, to: tails/particles/vortex, amount: 0.4, center: 0.5}
  - {from: macro/color, to: tails/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: tails/halo/amount, amount: 0.35, center: 0.5}
  - {from: audio/level, to: tails/particles/brightness, amount: -0.32, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: tails/particles/brightness, amount: 0.21, via: macro/react}
  - {from: audio/onset/low, to: tails/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: tails/particles/launch, amount: 0.2, via: macro/react}
  - {from: audio/bass, to: tails/particles/size, amount: 0.08, release: 0.12, via: macro/react}
  - {from: lfo/sine, to: tails/particles/camera_pitch, amount: -0.15, beats: 64}
  - {from: pointer/x, to: tails/particles/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: tails/particles/camera_pitch, amount: -0.4, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: tails/particles/path_speed, amount: -0.28, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: tails/particles/curl, amount: 0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: tails/particles/brightness, amount: -0.12, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: tails/particles/size, amount: -0.05, attack: 1.5, via: macro/react}
  - {from: audio/build, to: tails/particles/path_speed, amount: 0.65, via: macro/react}
  - {from: audio/build, to: tails/particles/life, amount: -0.35, via: macro/react}
  - {from: audio/build, to: tails/particles/curl, amount: -0.1, via: macro/react}
  - {from: audio/build, to: tails/particles/camera_spin, amount: 0.15, via: macro/react}
  - {from: audio/drop, to: tails/particles/launch, amount: 0.17, release: 3, via: macro/react}
  - {from: audio/drop, to: tails/particles/curl, amount: 0.08, release: 4, via: macro/react}
  - {from: audio/drop, to: tails/particles/path_speed, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: tails/particles/size, amount: 0.015, release: 8, via: macro/react}
  - {from: audio/build, to: tails/particles/brightness, amount: 0.1, via: macro/react}
