format: 1
title: Poster
energy: 0.75
tags: [bass, house, hard]
# Rings bleed into a fluid, which is printed in dots.
layers:
  rings:
    opacity: 0
    chain:
      pattern: {shape: rings, spacing: 26, width: 0.36, segments: 8, gap: 0.15, snap: 0.6, stride: 0.25, lit: random, share: 0.7, fog: 0.25}
  print:
    chain:
      fluid: {rows: 96, jets: 4, jet_ink: 0, jet_size: 7, jet_force: 100, vorticity: 10, turbulence: 35, fade: 2.4, ink: rings, ink_rate: 22, burst_ink: 0, burst_size: 7, burst_force: 200, burst_scatter: 10, palette: ["#ffffff", "#ffffff"], contrast: 1, shine: 0}
      mirror:
      halftone: {size: 2.8, gain: 2, ink: "#ff3c8c", paper: "#08023c", brightness: 0.9}
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: print/fluid/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: rings/pattern/stride, amount: 0.05, center: 0.5}
  - {from: macro/scale, to: print/halftone/size, amount: 0.35, center: 0.5}
  - {from: macro/shape, to: rings/pattern/corners, amount: 2, center: 0.5}
  - {from: macro/shape, to: print/fluid/turbulence, amount: -0.6, center: 0.5}
  - {from: macro/swirl, to: print/fluid/swirl, amount: 0.8, center: 0.5}
  - {from: macro/color, to: print/grade/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: print/halftone/gain, amount: 0.16, center: 0.5}
  - {from: audio/onset/low, to: print/fluid/burst, amount: 1.3, via: macro/react}
  - {from: audio/level, to: print/halftone/gain, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: print/halftone/gain, amount: 0.34, via: macro/react}
  - {from: audio/breakdown, to: rings/pattern/width, amount: -0.35, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: rings/pattern/stride, amount: -0.04, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: print/fluid/speed, amount: -0.35, attack: 1.5, via: macro/react}
  - {from: audio/build, to: rings/pattern/speed, amount: -0.1, via: macro/react}
  - {from: audio/build, to: rings/pattern/spacing, amount: -0.16, via: macro/react}
  - {from: audio/build, to: print/halftone/size, amount: -0.12, via: macro/react}
  - {from: audio/build, to: rings/pattern/width, amount: 0.25, via: macro/react}
  - {from: audio/drop, to: print/halftone/size, amount: 0.12, release: 8, via: macro/react}
  - {from: audio/drop, to: rings/pattern/width, amount: 0.1, release: 8, via: macro/react}
  - {from: pointer/x, to: print/mirror/shift, amount: 0.8, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: rings/pattern/position/y, amount: 0.33, center: 0.5, via: pointer/presence}
  - {from: audio/breakdown, to: print/grade/hue, amount: -0.1, attack: 2, via: macro/react}
  - {from: audio/drop, to: print/grade/hue, amount: 0.16, release: 8, via: macro/react}
