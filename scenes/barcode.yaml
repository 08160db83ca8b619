format: 1
title: Barcode
energy: 0.85
tags: [techno, hard, mono]
# Each beat deals out the blocks anew. Some show bars, and the mould is walled into the rest.
layers:
  blocks:
    opacity: 0
    chain:
      pattern: {rotation: 90, spacing: 20, width: 1, segments: 2, gap: 0, every: bar, snap: 0.9, stride: 0, slide: 2, lit: random, share: 0.55}
  mould:
    chain:
      physarum:
        count: 2500000
        scale: 0.7
        step_size: 0.2
        wall: blocks
        respawn: 0.6
        palette: ["#000000", "#000000", "#505050", "#b8b8b8"]
        exposure: 0.6
        shine: 0
        burst_force: 0
        burst_glow: 0
  code:
    chain:
      pattern:
        rotation: 90
        spacing: 10
        width: 0.8
        position: [0, 5]
        segments: 130
        gap: 0
        snap: 1
        stride: 0
        lit: random
        share: 0.22
        taper: 0
        light: blocks
        brightness: 0.7
  tickers:
    chain:
      pattern: {rotation: 90, spacing: 10, width: 0.025, segments: 24, gap: 0.3, every: never, slide: 14, lit: random, share: 0.6, brightness: 0.6}
  cursor:
    chain:
      pattern: {spacing: 22, width: 0.025, snap: 0.7, stride: 0, lit: chase, group: 8, share: 0, palette: ["#000000", "#ff2a18"], brightness: 1.5}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: tickers/pattern/slide, amount: 0.13, center: 0.5}
  - {from: macro/energy, to: blocks/pattern/every, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: code/pattern/segments, amount: -0.5, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: blocks/pattern/share, amount: 0.7, center: 0.5}
  - {from: macro/swirl, to: blocks/pattern/rotation, amount: 0.25, center: 0.5}
  - {from: macro/swirl, to: code/pattern/rotation, amount: 0.25, center: 0.5}
  - {from: macro/swirl, to: tickers/pattern/rotation, amount: 0.25, center: 0.5}
  - {from: macro/swirl, to: cursor/pattern/rotation, amount: 0.25, center: 0.5}
  - {from: macro/color, to: cursor/pattern/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: code/pattern/share, amount: 0.2, center: 0.5}
  - {from: macro/glow, to: mould/physarum/exposure, amount: 0.2, center: 0.5}
  - {from: audio/level, to: code/pattern/share, amount: -0.17, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: code/pattern/share, amount: 0.22, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.08, via: macro/react}
  - {from: audio/onset/low, to: cursor/pattern/width, amount: 0.2, via: macro/react}
  - {from: audio/breakdown, to: code/pattern/share, amount: -0.22, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: code/pattern/every, amount: -0.48, via: macro/react}
  - {from: audio/breakdown, to: tickers/pattern/slide, amount: -0.085, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/build, to: code/pattern/every, amount: 1, via: macro/react}
  - {from: audio/build, to: tickers/pattern/slide, amount: 0.3, via: macro/react}
  - {from: audio/build, to: code/pattern/width, amount: -0.8, via: macro/react}
  - {from: audio/build, to: code/pattern/share, amount: 0.5, via: macro/react}
  - {from: audio/drop, to: blocks/pattern/step, amount: 2, via: macro/react}
  - {from: audio/drop, to: blocks/pattern/every, amount: 0.24, release: 8, via: macro/react}
  - {from: audio/drop, to: code/pattern/share, amount: 0.1, release: 8, via: macro/react}
  - {from: pointer/x, to: cursor/pattern/position/x, amount: 0.59, center: 0.5, via: pointer/presence}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
