format: 1
title: Shaft
energy: 1
tags: [techno, hard, mono, 3d]
# A chase runs down a tunnel of light bars, and the lit ones shed sparks.
layers:
  bars:
    chain:
      pattern:
        shape: tunnel
        sides: 6
        corners: 1
        segments: 6
        gap: 0.14
        spacing: 11
        width: 0.09
        snap: 0.35
        stride: 0.25
        speed: 0.3
        spin: 4
        lit: chase
        group: 3
        share: 0.7
        unlit: 0.1
        fog: 0.4
        palette: ["#000000", "#e8f4ff"]
        brightness: 0.75
  sparks:
    chain:
      particles:
        count: 5000
        size: 0.0065
        life: 1.1
        nursery: bars
        curl: 0.35
        curl_size: 0.6
        rise: 0
        palette: ["#000000", "#2060ff", "#c0e0ff"]
        shading: flat
        fog: 0
        burst_force: 10
        camera_pitch: 0
        camera_spin: 0
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: bars/pattern/stride, amount: 0.06, center: 0.5}
  - {from: macro/energy, to: sparks/particles/curl, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: bars/pattern/spacing, amount: 0.22, center: 0.5}
  - {from: macro/shape, to: bars/pattern/corners, amount: 2, center: 0.5}
  - {from: macro/shape, to: bars/pattern/gap, amount: 1, center: 0.5}
  - {from: macro/swirl, to: bars/pattern/twist, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: bars/pattern/spin, amount: 0.2, center: 0.5}
  - {from: macro/color, to: sparks/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: bars/pattern/width, amount: 0.25, center: 0.5}
  - {from: audio/onset/low, to: bars/pattern/width, amount: 0.1, via: macro/react}
  - {from: audio/onset/low, to: sparks/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/every, amount: -0.48, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/snap, amount: -0.5, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/width, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sparks/particles/brightness, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sparks/particles/curl, amount: -0.25, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: bars/pattern/gap, amount: 0.7, attack: 1.5, via: macro/react}
  - {from: audio/build, to: bars/pattern/speed, amount: 0.15, via: macro/react}
  - {from: audio/build, to: bars/pattern/gap, amount: -0.8, via: macro/react}
  - {from: audio/build, to: bars/pattern/fog, amount: -0.3, via: macro/react}
  - {from: audio/build, to: bars/pattern/spacing, amount: -0.18, via: macro/react}
  - {from: audio/build, to: bars/pattern/twist, amount: 0.4, via: macro/react}
  - {from: audio/drop, to: bars/pattern/fog, amount: -0.25, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/curl, amount: 0.25, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/size, amount: 0.06, release: 8, via: macro/react}
  - {from: pointer/x, to: bars/pattern/position/x, amount: 0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: bars/pattern/position/y, amount: 0.22, center: 0.5, via: pointer/presence}
