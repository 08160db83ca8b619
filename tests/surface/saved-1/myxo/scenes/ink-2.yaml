format: 1
title: Ink 2
layers:
  water:
    chain:
      fluid:
        jets: 4
        jet_size: 4.5
        jet_force: 65
        jet_spread: 34
        vorticity: 6
        drag: 0.45
        fade: 0.3
        turbulence: 8
        burst_size: 5
        burst_force: 230
        burst_scatter: 14
        palette: ["#000000", "#000000", "#2020ff", "#00b0ff", "#00d8c8", "#ff1060", "#ff7010", "#ffc020"]
        contrast: 0.55
        shine: 0.6
        brightness: 1.3
  vignette:
    chain:
      vignette:
macros: {energy: 0.5, scale: 0.7, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: water/fluid/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: water/fluid/jet_size, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: water/fluid/vorticity, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: water/fluid/swirl, amount: 0.6, center: 0.5}
  - {from: macro/color, to: water/fluid/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: water/fluid/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: water/fluid/brightness, amount: -0.22, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: water/fluid/brightness, amount: 0.22, via: macro/react}
  - {from: audio/onset/low, to: water/fluid/burst, amount: 1.3, via: macro/react}
  - {from: audio/level, to: water/fluid/fade, amount: 0.2, attack: 0.5, release: 2, via: macro/react}
  - {from: audio/mid, to: water/fluid/jet_force, amount: 0.1, release: 0.3, via: macro/react}
  - {from: audio/high, to: water/fluid/vorticity, amount: 0.15, release: 0.2, via: macro/react}
