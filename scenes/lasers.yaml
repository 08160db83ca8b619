format: 1
title: Lasers
energy: 0.9
tags: [techno, bass, hard]
# The beams show only where the smoke drifts through them.
layers:
  vents:
    opacity: 0
    chain:
      pattern: {spacing: 16, width: 0.4, segments: 6, gap: 0.6, every: two_beats, snap: 1, stride: 0.4, lit: random, share: 0.4}
  smoke:
    opacity: 0
    chain:
      fluid:
        rows: 96
        jets: 4
        jet_ink: 0
        jet_size: 8
        jet_force: 70
        jet_spread: 60
        vorticity: 14
        turbulence: 70
        fade: 0.5
        ink: vents
        ink_rate: 5
        burst_size: 6
        burst_scatter: 50
        burst_ink: 0.3
        palette: ["#ffffff", "#ffffff"]
        contrast: 0.9
        shine: 0
  sheet:
    chain:
      pattern: {shape: rays, position: [0, -52], spacing: 26, width: 0.4, snap: 0, stride: 0.25, light: smoke, fog: 0.5, palette: ["#000000", "#1040ff"], brightness: 2}
  left:
    blend: add
    chain:
      pattern:
        shape: rays
        position: [-70, -52]
        rotation: -35
        spacing: 5
        width: 0.045
        snap: 0.4
        stride: 0.5
        lit: random
        share: 0.5
        light: smoke
        light_strength: 0.98
        fog: 0.3
        palette: ["#000000", "#30ff70"]
        brightness: 2.3
  right:
    blend: add
    chain:
      pattern:
        shape: rays
        position: [70, -52]
        rotation: 35
        spacing: 5
        width: 0.045
        snap: 0.4
        stride: 0.5
        lit: random
        share: 0.5
        light: smoke
        light_strength: 0.98
        fog: 0.3
        palette: ["#000000", "#30ff70"]
        brightness: 2.3
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: smoke/fluid/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: left/pattern/stride, amount: 0.1, center: 0.5}
  - {from: macro/energy, to: right/pattern/stride, amount: 0.1, center: 0.5}
  - {from: macro/scale, to: left/pattern/spacing, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: right/pattern/spacing, amount: 0.3, center: 0.5}
  - {from: macro/shape, to: left/pattern/position/x, amount: 0.46, center: 0.5}
  - {from: macro/shape, to: right/pattern/position/x, amount: -0.46, center: 0.5}
  - {from: macro/swirl, to: left/pattern/twist, amount: 0.5, center: 0.5}
  - {from: macro/swirl, to: right/pattern/twist, amount: 0.5, center: 0.5}
  - {from: macro/color, to: left/pattern/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: right/pattern/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: sheet/pattern/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: left/pattern/brightness, amount: 0.4, center: 0.5}
  - {from: macro/glow, to: right/pattern/brightness, amount: 0.4, center: 0.5}
  - {from: audio/onset/low, to: smoke/fluid/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: sheet/pattern/brightness, amount: 0.08, via: macro/react}
  - {from: audio/onset/low, to: left/pattern/width, amount: 0.17, via: macro/react}
  - {from: audio/onset/low, to: right/pattern/width, amount: 0.17, via: macro/react}
  - {from: audio/breakdown, to: left/pattern/share, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: right/pattern/share, amount: -0.5, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: left/pattern/every, amount: -0.48, via: macro/react}
  - {from: audio/breakdown, to: right/pattern/every, amount: -0.48, via: macro/react}
  - {from: audio/breakdown, to: left/pattern/snap, amount: -0.6, via: macro/react}
  - {from: audio/breakdown, to: right/pattern/snap, amount: -0.6, via: macro/react}
  - {from: audio/build, to: left/pattern/position/x, amount: 0.33, via: macro/react}
  - {from: audio/build, to: right/pattern/position/x, amount: -0.33, via: macro/react}
  - {from: audio/build, to: left/pattern/speed, amount: -0.3, via: macro/react}
  - {from: audio/build, to: right/pattern/speed, amount: -0.3, via: macro/react}
  - {from: audio/build, to: left/pattern/share, amount: 0.6, via: macro/react}
  - {from: audio/build, to: right/pattern/share, amount: 0.6, via: macro/react}
  - {from: audio/drop, to: left/pattern/share, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: right/pattern/share, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: sheet/pattern/width, amount: -0.3, release: 8, via: macro/react}
  - {from: audio/breakdown, to: sheet/pattern/brightness, amount: -0.36, attack: 1.5, via: macro/react}
  - {from: pointer/x, to: sheet/pattern/position/x, amount: 0.59, center: 0.5, via: pointer/presence}
