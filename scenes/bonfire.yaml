format: 1
title: Bonfire
energy: 0.9
tags: [techno, bass, organic]
# Unseen embers heat a fluid, and its flames throw sparks.
layers:
  fire:
    opacity: 0
    chain:
      particles:
        count: 3000
        size: 0.045
        life: 0.6
        emitter_size: 1.9
        emitter_position: [0, -1.75, 0]
        strands: 22
        strand_width: 0.06
        curl: 0.5
        curl_size: 0.7
        rise: 1
        drag: 12
        burst_force: 10
        shading: flat
        palette: white
        brightness: 1.2
        fog: 0
        camera_pitch: 0
        camera_spin: 12
  flames:
    chain:
      fluid:
        jets: 5
        jet_layout: floor
        jet_spread: 45
        jet_size: 9
        jet_force: 55
        jet_ink: 0
        ink: fire
        ink_rate: 60
        walls: off
        rise: 230
        vorticity: 9
        drag: 1.1
        turbulence: 25
        turbulence_size: 25
        fade: 1.15
        palette: ["#ffffff", "#ffffff"]
        contrast: 0.1
        shine: 0.25
      palette_map:
        darks: [0.46, 0.14, 0.25]
        lights: [1, 0.55, 0.24]
        highlights: [1, 0.88, 0.45]
        gain: 1.25
      halo: {node: bloom, amount: 0.25}
  sparks:
    blend: add
    chain:
      particles:
        count: 1500
        size: 0.008
        size_spread: 0.9
        life: 2.2
        nursery: flames
        launch: 0.5
        curl: 0.8
        rise: 1.2
        drag: 2
        shading: flat
        fog: 0
        palette: ["#5c0a04", "#ff4a0a", "#ffb03a", "#fff0c0"]
        brightness: 2.5
        camera_pitch: 0
        camera_spin: 0
  finish:
    chain:
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: flames/fluid/speed, amount: 0.35, center: 0.5}
  - {from: macro/energy, to: sparks/particles/curl, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: fire/particles/emitter_size, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: flames/fluid/vorticity, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: flames/fluid/swirl, amount: 0.9, center: 0.5}
  - {from: macro/swirl, to: sparks/particles/vortex, amount: 0.8, center: 0.5}
  - {from: macro/color, to: finish/grade/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: flames/halo/amount, amount: 0.7, center: 0.5}
  - {from: audio/level, to: finish/grade/exposure, amount: -0.3, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: finish/grade/exposure, amount: 0.36, via: macro/react}
  - {from: audio/onset/low, to: flames/fluid/jet_force, amount: 0.4, via: macro/react}
  - {from: audio/bass, to: flames/fluid/fade, amount: -0.08, release: 0.15, via: macro/react}
  - {from: audio/onset/mid, to: sparks/particles/burst, amount: 1, via: macro/react}
  - {from: audio/high, to: sparks/particles/size, amount: 0.12, release: 0.08, via: macro/react}
  # It burns low in a breakdown, gathers into one column through a build, and is a wall of flame on the drop.
  - {from: audio/breakdown, to: flames/fluid/rise, amount: -0.44, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: flames/fluid/fade, amount: 0.13, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: flames/fluid/speed, amount: -0.21, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: finish/grade/exposure, amount: -0.054, attack: 1.5, via: macro/react}
  - {from: audio/build, to: fire/particles/emitter_size, amount: -0.54, via: macro/react}
  - {from: audio/build, to: fire/particles/emitter_position/y, amount: 0.056, via: macro/react}
  - {from: audio/build, to: flames/fluid/rise, amount: 0.66, via: macro/react}
  - {from: audio/build, to: flames/fluid/fade, amount: -0.21, via: macro/react}
  - {from: audio/build, to: flames/fluid/speed, amount: 0.37, via: macro/react}
  - {from: audio/build, to: flames/fluid/jet_spread, amount: -0.56, via: macro/react}
  - {from: audio/build, to: finish/grade/exposure, amount: 0.1, via: macro/react}
  - {from: audio/drop, to: fire/particles/emitter_size, amount: 0.23, release: 8, via: macro/react}
  - {from: audio/drop, to: fire/particles/size, amount: 0.13, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: fire/particles/emitter_position/y, amount: 0.036, release: 8, via: macro/react}
  - {from: audio/drop, to: flames/fluid/fade, amount: -0.13, release: 8, via: macro/react}
  - {from: audio/drop, to: flames/fluid/speed, amount: 0.22, release: 8, via: macro/react}
  - {from: audio/drop, to: flames/fluid/jet_spread, amount: 0.36, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/launch, amount: 0.39, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/size, amount: 0.1, attack: 0.08, release: 8, via: macro/react}
