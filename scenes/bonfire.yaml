format: 1
title: Bonfire
layers:
  fire:
    chain:
      particles:
        count: 16000
        size: 0.05
        size_spread: 0.35
        life: 1.05
        emitter: disc
        emitter_size: 1.75
        emitter_position: [0, -1.5, 0]
        strands: 30
        strand_width: 0.085
        curl: 0.62
        curl_size: 0.7
        curl_detail: 0.5
        curl_change: 1.1
        rise: 1.6
        gather: 0.3
        vortex: 0.3
        drag: 12
        burst_force: 26
        shading: flat
        color_spread: 0.06
        fog: 0.15
        palette: ["#140204", "#5c0806", "#c42204", "#f5660a", "#ffb52e", "#fff0b0"]
        brightness: 1.0
        camera_distance: 4.2
        camera_pitch: -14
      halo: {node: bloom, amount: 0.3, radius: 0.8}
  sparks:
    blend: add
    chain:
      particles:
        count: 1600
        size: 0.011
        size_spread: 0.8
        life: 3.2
        emitter: disc
        emitter_size: 1.8
        emitter_position: [0, -1.4, 0]
        launch: 0.5
        curl: 1
        curl_size: 1.2
        rise: 1.1
        gather: -0.25
        drag: 2
        burst_force: 20
        shading: flat
        fog: 0.1
        palette: ["#5c0a04", "#ff4a0a", "#ffb03a", "#fff0c0"]
        brightness: 2.5
        camera_distance: 4.2
        camera_pitch: -14
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: fire/particles/rise, amount: 0.22, center: 0.5}
  - {from: macro/energy, to: sparks/particles/curl, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: fire/particles/emitter_size, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: sparks/particles/emitter_size, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: fire/particles/curl, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: fire/particles/vortex, amount: 0.8, center: 0.5}
  - {from: macro/swirl, to: sparks/particles/vortex, amount: 0.8, center: 0.5}
  - {from: macro/color, to: fire/particles/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: sparks/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: fire/halo/amount, amount: 0.7, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: fire/particles/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: fire/particles/brightness, amount: 0.2, via: macro/react}
  - {from: audio/onset/low, to: fire/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/mid, to: sparks/particles/burst, amount: 1, via: macro/react}
  - {from: audio/bass, to: fire/particles/size, amount: 0.07, release: 0.12, via: macro/react}
  - {from: audio/high, to: sparks/particles/size, amount: 0.12, release: 0.08, via: macro/react}
  - {from: beat/pulse, to: fire/particles/rise, amount: 0.12, center: 0.2, via: macro/react}
  - {from: pointer/x, to: fire/particles/emitter_position/x, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/x, to: sparks/particles/emitter_position/x, amount: 0.5, center: 0.5, via: pointer/presence}
