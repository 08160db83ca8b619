format: 1
title: Sigil
energy: 0.5
tags: [house, techno, organic, brand]
# It shows the brand's logo, or a `file` that you give the image: the mould grows round it, and never over it.
layers:
  logo:
    opacity: 0
    chain:
      image: {size: 0.86, spin: 3, stencil: on, brightness: 1, shows: logo, upright: on, cut_out: shape}
  mould:
    chain:
      physarum:
        count: 5000000
        wall: logo
        nursery: aura
        sensor_distance: 1.8
        sensor_angle: 22
        turn_angle: 16
        step_size: 0.2
        step_size_dense: 1.5
        respawn: 0.5
        spawn_heading: outward
        attraction: -6
        edge_fade: 10
        palette: ["#000000", "#10052c", "#3a10a0", "#8a2bff", "#ff6ad0", "#ffe0f4"]
        exposure: 0.6
        shine: 0.7
        burst_force: 1
        burst_glow: 3
  aura:
    opacity: 0
    chain:
      copy: {source: logo}
      blur: {amount: 0.2}
  gilt:
    blend: add
    opacity: 0.8
    chain:
      copy: {source: logo}
      grade: {tint: "#ffc040", contrast: 1, saturation: 1}
      relief:
        tiling: none
        height: 0.06
        smoothing: 1.8
        ground_color: "#000000"
        light_height: 20
        rim_color: "#000000"
        glow: 0.02
        gloss: 1
        brightness: 1.3
        fog: 0
        camera_pitch: 90
        camera_distance: 2.414
        camera_spin: 0
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.3, center: 0.5}
  - {from: macro/scale, to: logo/image/size, amount: 0.25, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.35, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.5, center: 0.5}
  - {from: macro/swirl, to: logo/image/spin, amount: 0.2, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: audio/level, to: gilt/relief/brightness, amount: -0.25, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: gilt/relief/brightness, amount: 0.35, via: macro/react}
  - {from: lfo/ramp, to: gilt/relief/light_angle, amount: 1, beats: 16}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
  # The logo recedes in a breakdown, a build winds the mould round it, and the drop throws out rays.
  - {from: audio/breakdown, to: logo/image/size, amount: -0.069, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.37, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/scale, amount: 0.24, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: gilt/relief/brightness, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/build, to: logo/image/size, amount: -0.13, release: 0.1, via: macro/react}
  - {from: audio/build, to: logo/image/spin, amount: 0.3, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.61, via: macro/react}
  - {from: audio/build, to: mould/physarum/scale, amount: -0.38, via: macro/react}
  - {from: audio/build, to: mould/physarum/swirl, amount: 0.67, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.32, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.25, via: macro/react}
  - {from: audio/drop, to: logo/image/size, amount: 0.023, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attractor_size, amount: 0.34, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/step_size, amount: 0.34, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/respawn, amount: 0.34, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/brightness, amount: 0.093, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/burst_force, amount: 0.53, via: macro/react}
