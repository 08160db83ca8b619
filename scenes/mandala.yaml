format: 1
title: Mandala
energy: 0.9
tags: [techno, bass, organic]
# Gold filigree grows out of the middle, over enamel that turns the other way.
layers:
  heart: # or the outward flow would leave the middle bare
    opacity: 0
    chain:
      solid: {size: [3.4, 6], softness: 2}
  dish:
    chain:
      reaction:
        rows: 270
        regime: chaos
        kill: 0.0005
        scale: 0.66
        speed: 600
        weather: 0.9
        weather_size: 22
        weather_change: 0.3
        seeds: heart
        attraction: -4
        attractor_size: 30
        palette: ["#000000", "#300a78", "#1068e8", "#10a8b8", "#20c8a0", "#8050ff", "#ff3080"]
        level: 0.19
        shine: 0.9
        brightness: 1.05
        burst_force: 0.6
        burst_speed: 800
      kaleidoscope: {segments: 8}
      vignette: {amount: 0.8, grain: 0}
  gold:
    chain:
      reaction:
        rows: 120
        regime: maze
        scale: 0.8
        speed: 300
        weather: 0.6
        seeds: heart
        attraction: -3
        attractor_size: 50
        palette: ["#000000", "#502008", "#c07818", "#ffc040", "#fff0b0"]
        level: 0.21
        brightness: 1.05
        shine: 1
        backdrop: 0
        burst_force: 0.8
        burst_speed: 800
      kaleidoscope: {segments: 8}
      vignette: {amount: 1, grain: 0}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: dish/reaction/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: dish/reaction/attraction, amount: -0.12, center: 0.5}
  - {from: macro/scale, to: dish/kaleidoscope/zoom, amount: 0.35, center: 0.5}
  - {from: macro/shape, to: dish/kaleidoscope/segments, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: dish/reaction/swirl, amount: 0.4, center: 0.5}
  - {from: macro/color, to: dish/reaction/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: dish/reaction/brightness, amount: 0.11, center: 0.5}
  - {from: audio/level, to: dish/reaction/brightness, amount: -0.42, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: dish/reaction/brightness, amount: 0.26, via: macro/react}
  - {from: audio/onset/low, to: dish/reaction/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: dish/kaleidoscope/zoom, amount: 0.008, via: macro/react}
  - {from: lfo/ramp, to: dish/kaleidoscope/angle, amount: 1, beats: 256}
  - {from: pointer/x, to: dish/kaleidoscope/center/x, amount: 1, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: dish/kaleidoscope/center/y, amount: 1, center: 0.5, via: pointer/presence}
  - {from: macro/energy, to: gold/reaction/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: gold/kaleidoscope/zoom, amount: 0.35, center: 0.5}
  - {from: macro/shape, to: gold/kaleidoscope/segments, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: gold/reaction/swirl, amount: -0.3, center: 0.5}
  - {from: macro/color, to: gold/reaction/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: gold/reaction/brightness, amount: 0.11, center: 0.5}
  - {from: audio/level, to: gold/reaction/brightness, amount: -0.3, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: gold/reaction/brightness, amount: 0.22, via: macro/react}
  - {from: audio/onset/low, to: gold/reaction/burst, amount: 1.3, via: macro/react}
  - {from: lfo/saw, to: gold/kaleidoscope/angle, amount: 1, beats: 256}
  - {from: pointer/x, to: gold/kaleidoscope/center/x, amount: 1, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: gold/kaleidoscope/center/y, amount: 1, center: 0.5, via: pointer/presence}
  # It rests in a breakdown, folds inwards and multiplies through a build, and blooms on the drop.
  - {from: audio/breakdown, to: dish/reaction/speed, amount: -0.36, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: dish/reaction/attraction, amount: 0.048, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: dish/reaction/brightness, amount: -0.16, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: gold/reaction/speed, amount: -0.28, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: gold/reaction/attraction, amount: 0.036, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: gold/reaction/level, amount: 0.075, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: gold/reaction/brightness, amount: -0.14, attack: 1.5, via: macro/react}
  - {from: audio/build, to: dish/reaction/speed, amount: 0.4, via: macro/react}
  - {from: audio/build, to: dish/reaction/attraction, amount: 0.11, via: macro/react}
  - {from: audio/build, to: dish/reaction/brightness, amount: 0.38, via: macro/react}
  - {from: audio/build, to: gold/reaction/attraction, amount: 0.067, via: macro/react}
  - {from: audio/build, to: gold/reaction/speed, amount: 0.4, via: macro/react}
  - {from: audio/build, to: gold/reaction/brightness, amount: 0.32, via: macro/react}
  - {from: audio/build, to: gold/kaleidoscope/segments, amount: 0.58, via: macro/react}
  - {from: audio/build, to: gold/kaleidoscope/zoom, amount: -0.17, release: 0.1, via: macro/react}
  - {from: audio/build, to: dish/kaleidoscope/segments, amount: 0.58, via: macro/react}
  - {from: audio/drop, to: dish/reaction/attraction, amount: -0.036, release: 8, via: macro/react}
  - {from: audio/drop, to: dish/reaction/brightness, amount: 0.14, release: 8, via: macro/react}
  - {from: audio/drop, to: gold/reaction/attraction, amount: -0.036, release: 8, via: macro/react}
  - {from: audio/drop, to: gold/reaction/speed, amount: 0.27, release: 8, via: macro/react}
  - {from: audio/drop, to: gold/reaction/level, amount: -0.075, release: 8, via: macro/react}
  - {from: audio/drop, to: gold/reaction/brightness, amount: 0.1, release: 8, via: macro/react}
  - {from: audio/drop, to: gold/reaction/burst_force, amount: 0.43, via: macro/react}
  - {from: audio/drop, to: gold/kaleidoscope/zoom, amount: 0.11, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: dish/kaleidoscope/zoom, amount: 0.15, attack: 0.08, release: 8, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/22/amount, amount: -0.039, release: 8, via: macro/react}
