format: 1
title: Censer
energy: 0.8
tags: [house, bass, organic]
# Sparks stir a fluid, and bleed their colours into it. A mirror makes one figure of the smoke.
layers:
  smoke:
    chain:
      fluid:
        jets: 0
        stir: sparks
        stir_force: 0.6
        ink: sparks
        ink_rate: 40
        rise: 35
        vorticity: 3.5
        drag: 0.9
        fade: 0.36
        burst_ink: 0
        burst_force: 120
        burst_size: 6
        burst_position: [0, -15]
        contrast: 0.3
        shine: 0.5
  sparks:
    blend: add
    chain:
      particles:
        count: 1400
        size: 0.018
        size_spread: 0.9
        life: 0.7
        emitter: ball
        emitter_size: 0.1
        emitter_position: [0, -0.55, 0]
        rise: 0
        curl: 0.2
        launch: 0.3
        burst_force: 5
        # In pairs, half a lap apart, so that one of each is always in the half that is kept.
        emitters: 6
        path_1: eight
        path_size_1: 1.2
        path_speed_1: 0.17
        path_2: eight
        path_size_2: 2
        path_speed_2: 0.11
        path_phase_2: 0.333
        hue_2: 170
        path_3: eight
        path_size_3: 2.3
        path_speed_3: 0.08
        path_phase_3: 0.167
        hue_3: 35
        path_4: eight
        path_size_4: 1.2
        path_speed_4: 0.17
        path_phase_4: 0.5
        hue_4: 0
        path_5: eight
        path_size_5: 2
        path_speed_5: 0.11
        path_phase_5: 0.833
        hue_5: 170
        path_6: eight
        path_size_6: 2.3
        path_speed_6: 0.08
        path_phase_6: 0.667
        hue_6: 35
        shading: flat
        palette: ["#0828a0", "#0a68ff", "#10c0ff", "#80f0ff"]
        fog: 0
        camera_pitch: 0
        camera_spin: 0
  finish:
    chain:
      mirror: {keep: left}
      halo: {node: bloom, amount: 0.3}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: sparks/particles/path_speed, amount: 0.35, center: 0.5}
  - {from: macro/energy, to: smoke/fluid/speed, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: sparks/particles/emitter_size, amount: 0.25, center: 0.5}
  - {from: macro/shape, to: smoke/fluid/vorticity, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: smoke/fluid/swirl, amount: 0.6, center: 0.5}
  - {from: macro/color, to: sparks/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: smoke/fluid/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: smoke/fluid/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: smoke/fluid/brightness, amount: 0.24, via: macro/react}
  - {from: audio/onset/low, to: smoke/fluid/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: sparks/particles/launch, amount: 0.2, via: macro/react}
  - {from: audio/high, to: sparks/particles/size, amount: 0.08, release: 0.1, via: macro/react}
  # The mirror keeps the half that the pointer is in.
  - {from: pointer/x, to: finish/mirror/keep, amount: 0.4}
  # The smoke hangs in a breakdown, the censers whirl close together through a build, and the drop swings them wide.
  - {from: audio/breakdown, to: sparks/particles/path_speed, amount: -0.21, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: smoke/fluid/speed, amount: -0.27, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: smoke/fluid/brightness, amount: -0.11, attack: 1.5, via: macro/react}
  - {from: audio/build, to: sparks/particles/path_speed, amount: 0.73, via: macro/react}
  - {from: audio/build, to: sparks/particles/camera_distance, amount: 0.17, release: 0.1, via: macro/react}
  - {from: audio/build, to: smoke/fluid/speed, amount: 0.43, via: macro/react}
  - {from: audio/build, to: smoke/fluid/fade, amount: 0.13, via: macro/react}
  - {from: audio/build, to: smoke/fluid/brightness, amount: 0.28, via: macro/react}
  - {from: audio/drop, to: sparks/particles/path_speed, amount: 0.21, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/emitter_size, amount: 0.084, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/launch, amount: 0.16, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/emitter_position/y, amount: 0.05, release: 8, via: macro/react}
  - {from: audio/drop, to: smoke/fluid/speed, amount: 0.19, release: 8, via: macro/react}
  - {from: audio/drop, to: smoke/fluid/burst_force, amount: 0.37, release: 8, via: macro/react}
  - {from: audio/drop, to: smoke/fluid/ink_rate, amount: 0.41, release: 8, via: macro/react}
  - {from: audio/drop, to: smoke/fluid/brightness, amount: 0.15, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/burst_force, amount: 0.49, via: macro/react}
