format: 1
title: Your name in op art
energy: 0.55
tags: [house, techno, hard, mono, brand]
# The name thickens the bars, and a hidden fluid bends them. Set /brand/name to any name.
layers:
  words:
    opacity: 0
    chain:
      text: {says: name, size: 62, position: [0, 3], brightness: 1, fade: 0.8}
      blur: {amount: 0.35}
  water:
    opacity: 0
    chain:
      fluid: {rows: 64, jets: 3, jet_size: 9, jet_force: 40, jet_spread: 55, vorticity: 1, fade: 0.7, burst_size: 6, burst_force: 70, burst_scatter: 60, palette: ["#ffffff", "#ffffff"], contrast: 0, shine: 0, brightness: 0.7}
      blur: {amount: 1}
  bars:
    chain:
      pattern:
        spacing: 2.6
        width: 0.1
        wave: 3
        wavelength: 55
        slide: 2.4
        snap: 0.1
        stride: 0.25
        bend: water
        bend_strength: 5
        thicken: words
        thicken_strength: 0.62
        brightness: 0.58
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: bars/pattern/slide, amount: 0.022, center: 0.5}
  - {from: macro/energy, to: water/fluid/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: bars/pattern/spacing, amount: 0.09, center: 0.5}
  - {from: macro/scale, to: words/text/size, amount: 0.15, center: 0.5}
  - {from: macro/scale, to: bars/pattern/wavelength, amount: 0.25, center: 0.5}
  - {from: macro/shape, to: bars/pattern/wave, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: bars/pattern/rotation, amount: 0.5, center: 0.5}
  # White in the middle, ice below it and amber above.
  - {from: macro/color, to: bars/grade/tint/r, amount: 1.5, center: 0.5}
  - {from: macro/color, to: bars/grade/tint/g, amount: -0.8, center: 0.5}
  - {from: macro/color, to: bars/grade/tint/b, amount: -1.8, center: 0.5}
  - {from: macro/glow, to: bars/pattern/width, amount: 0.18, center: 0.5}
  - {from: audio/onset/low, to: water/fluid/burst, amount: 1.3, via: macro/react}
  - {from: audio/level, to: bars/pattern/width, amount: -0.05, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: bars/pattern/width, amount: 0.15, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/wave, amount: -0.4, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/width, amount: -0.22, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/stride, amount: -0.04, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: water/fluid/speed, amount: -0.4, attack: 1.5, via: macro/react}
  - {from: audio/build, to: bars/pattern/spacing, amount: -0.06, via: macro/react}
  - {from: audio/build, to: bars/pattern/wavelength, amount: -0.5, via: macro/react}
  - {from: audio/build, to: bars/pattern/wave, amount: 0.3, via: macro/react}
  - {from: audio/build, to: bars/pattern/width, amount: 0.15, via: macro/react}
  - {from: audio/drop, to: bars/pattern/wave, amount: 0.18, release: 8, via: macro/react}
  - {from: audio/drop, to: bars/pattern/spacing, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: bars/pattern/slide, amount: 0.008, release: 8, via: macro/react}
  - {from: audio/drop, to: words/text/size, amount: 0.06, release: 8, via: macro/react}
