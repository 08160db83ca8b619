format: 1
title: Atlas
energy: 0.15
tags: [ambient, hard]
# A slow mould carves valleys into a hill, which is drawn as a map.
layers:
  sea:
    chain:
      solid: {color: "#082838"}
  hill:
    chain:
      solid: {gradient: radial, color: "#ffffff", end_color: "#082838", size: [125, 150]}
  valleys:
    blend: multiply
    chain:
      physarum:
        count: 1000000
        scale: 3.5
        step_size: 0.035
        turn_angle: 14
        decay: 2
        respawn: 0.4
        palette: ["#68747c", "#ffffff"]
        exposure: 0.9
        shine: 0
        burst_force: 0.3
        burst_glow: 0
      blur: {amount: 0.9}
  map:
    chain:
      contour: {levels: 32, shift: 0, width: 0.15, smoothing: 1.6, tint: 1, ink: "#ffffff", brightness: 0.8}
      grade: {contrast: 1, saturation: 1.6}
  graticule:
    blend: add
    chain:
      pattern: {shape: grid, spacing: 20, width: 0.005, every: never, palette: ["#000000", "#803810"]}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: valleys/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: valleys/physarum/scale, amount: 0.22, center: 0.5}
  - {from: macro/scale, to: hill/solid/size/x, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: hill/solid/size/y, amount: 0.36, center: 0.5}
  - {from: macro/shape, to: map/contour/levels, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: valleys/blur/amount, amount: -0.3, center: 0.5}
  - {from: macro/swirl, to: valleys/physarum/swirl, amount: 0.3, center: 0.5}
  - {from: macro/color, to: map/grade/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: graticule/pattern/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: map/contour/brightness, amount: 0.2, center: 0.5}
  - {from: lfo/ramp, to: map/contour/shift, amount: 1, beats: 4}
  - {from: audio/onset/low, to: map/contour/width, amount: 0.08, release: 0.15, via: macro/react}
  - {from: audio/breakdown, to: map/contour/levels, amount: -0.7, attack: 2, via: macro/react}
  - {from: audio/build, to: map/contour/levels, amount: 1, via: macro/react}
  - {from: audio/build, to: hill/solid/size/x, amount: -0.16, via: macro/react}
  - {from: audio/build, to: hill/solid/size/y, amount: -0.13, via: macro/react}
  - {from: audio/drop, to: hill/solid/size/x, amount: 0.2, release: 8, via: macro/react}
  - {from: audio/drop, to: hill/solid/size/y, amount: 0.2, release: 8, via: macro/react}
  - {from: audio/drop, to: valleys/physarum/burst, amount: 2, via: macro/react}
  - {from: pointer/x, to: hill/solid/position/x, amount: 0.3, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: hill/solid/position/y, amount: 0.17, center: 0.5, via: pointer/presence}
