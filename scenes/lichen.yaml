format: 1
title: Lichen
energy: 0.3
tags: [ambient, organic]
# A coarse mould decides where the reaction may grow.
layers:
  mould:
    opacity: 0
    chain:
      physarum:
        count: 1200000
        scale: 3
        step_size: 0.05
        turn_angle: 20
        respawn: 0.05
        palette: ["#000000", "#000000", "#ffffff", "#ffffff"]
        exposure: 2.2
        shine: 0
        burst_force: 0
        burst_glow: 0
      blur: {amount: 0.45}
  crust:
    chain:
      reaction:
        rows: 300
        regime: worms
        kill: 0.0012
        scale: 0.62
        mask: mould
        masked_regime: holes
        masked_kill: -0.0006
        masked_tone: 0.5
        brightness: 0.8
        shine: 1
        weather: 0.25
        palette: ["#000000", "#020618", "#061c48", "#083c68", "#0a7a78", "#50b848", "#e8b820", "#ff7018"]
        burst_force: 0.6
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: crust/reaction/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.3, center: 0.5}
  - {from: macro/shape, to: crust/reaction/kill, amount: 0.3, center: 0.5}
  - {from: macro/swirl, to: crust/reaction/swirl, amount: 0.25, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.25, center: 0.5}
  - {from: macro/color, to: crust/reaction/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: crust/reaction/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: crust/reaction/brightness, amount: -0.24, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: crust/reaction/brightness, amount: 0.22, via: macro/react}
  - {from: audio/onset/low, to: crust/reaction/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: crust/reaction/level, amount: -0.08, release: 0.15, via: macro/react}
  - {from: pointer/x, to: crust/reaction/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: crust/reaction/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: crust/reaction/attraction, amount: -0.1}
  # The crust thins and rests in a breakdown, is drawn inwards by a build, and swells outwards on the drop.
  - {from: audio/breakdown, to: crust/reaction/speed, amount: -0.29, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: crust/reaction/level, amount: 0.23, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: crust/reaction/brightness, amount: -0.095, attack: 1.5, via: macro/react}
  - {from: audio/build, to: crust/reaction/speed, amount: 0.48, via: macro/react}
  - {from: audio/build, to: crust/reaction/attraction, amount: 0.19, via: macro/react}
  - {from: audio/build, to: crust/reaction/swirl, amount: 0.24, via: macro/react}
  - {from: audio/build, to: crust/reaction/attractor_size, amount: 0.26, via: macro/react}
  - {from: audio/build, to: crust/reaction/brightness, amount: 0.19, via: macro/react}
  - {from: audio/drop, to: crust/reaction/speed, amount: 0.19, release: 8, via: macro/react}
  - {from: audio/drop, to: crust/reaction/level, amount: -0.11, release: 8, via: macro/react}
  - {from: audio/drop, to: crust/reaction/sprinkle, amount: 0.91, release: 8, via: macro/react}
  - {from: audio/drop, to: crust/reaction/swirl, amount: -0.095, release: 8, via: macro/react}
  - {from: audio/drop, to: crust/reaction/brightness, amount: 0.09, release: 8, via: macro/react}
  - {from: audio/drop, to: crust/reaction/attraction, amount: -0.14, release: 2, via: macro/react}
  - {from: audio/drop, to: crust/reaction/attractor_size, amount: 0.38, release: 2, via: macro/react}
  - {from: audio/drop, to: crust/reaction/burst_force, amount: 0.47, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/10/amount, amount: -0.047, release: 8, via: macro/react}
