format: 1
title: Spine
energy: 0.9
tags: [techno, mono, organic]
# An X-ray of no known animal. Agents dart once the trail is dense, and their strides are the ribs.
layers:
  mould:
    chain:
      physarum:
        count: 3500000
        subpixel: on
        sensor_distance: 0.4
        sensor_distance_dense: 31
        sensor_distance_curve: 6
        sensor_angle: 31
        sensor_angle_dense: 0.83
        turn_angle: 59
        turn_angle_dense: 0.46
        turn_angle_curve: 1
        step_size: 0.056
        step_size_dense: 35
        step_size_curve: 6
        step_spread: 0
        deposit: 2.5
        decay: 15
        respawn: 0.22
        drift: [0, 2]
        palette: ["#000000", "#061828", "#286090", "#88b8dc", "#c8d4dc"]
        saturation: 0
        exposure: 0.65
        contrast: 0.6
        grain: 0.2
        brightness: 0.95
        shine: 0.12
        burst_force: 0.6
        burst_speed: 320
        burst_glow: 0.6
      mirror:
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: mould/physarum/step_size, amount: 0.2, center: 0.5}
  - {from: macro/energy, to: mould/physarum/drift/y, amount: 0.07, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.35, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.35, center: 0.5}
  - {from: macro/swirl, to: mould/physarum/swirl, amount: 0.3, center: 0.5}
  # White at 0, and tinted from there on.
  - {from: macro/color, to: mould/physarum/saturation, amount: 1}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.3}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.24, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.17, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/high, to: mould/physarum/grain, amount: 0.2, release: 0.08, via: macro/react}
  - {from: lfo/sine, to: mould/physarum/turn_angle, amount: -0.12, beats: 64}
  # The bones waste to hairs in a breakdown. A build feeds them into the mirror, and the drop pours them out.
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/deposit, amount: -0.12, attack: 3, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/exposure, amount: -0.24, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/drift/y, amount: -0.045, attack: 1.5, via: macro/react}
  - {from: audio/build, to: mould/physarum/drift/x, amount: 0.3, via: macro/react}
  - {from: audio/build, to: mould/physarum/scale, amount: -0.2, via: macro/react}
  - {from: audio/build, to: mould/physarum/exposure, amount: 0.15, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.1, via: macro/react}
  - {from: audio/drop, to: mould/physarum/drift/x, amount: -0.35, release: 2, via: macro/react}
  - {from: audio/drop, to: mould/physarum/scale, amount: 0.06, release: 6, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.04, release: 6, via: macro/react}
  # The mirror hides the right half, so the pointer pulls on the middle, and its x opens or closes the picture.
  - {from: pointer/x, to: mould/physarum/drift/x, amount: -0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.15}
  # Left alone, the trunks pull straight.
  - {from: lfo/sine, to: mould/physarum/swirl, amount: 0.11, beats: 48, center: 0.5}
