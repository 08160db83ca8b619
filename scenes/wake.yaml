format: 1
title: In their wake
energy: 0.6
tags: [house, bass, organic]
# The mould is born in the trails of the fish, and feeds on them.
layers:
  mould:
    chain:
      physarum:
        count: 4000000
        food: trails
        food_strength: 0.2
        nursery: trails
        respawn: 0.45
        sensor_distance: 1.8
        sensor_angle: 30
        turn_angle: 30
        step_size: 0.16
        palette: ["#000000", "#140438", "#4a0e8c", "#b01a9a", "#ff4a6a", "#ffb070"]
        exposure: 0.7
        shine: 0.7
        burst_force: 0.8
        edge_fade: 5
  trails:
    opacity: 0
    chain:
      copy: {source: fish}
      trails: {amount: 0.55, zoom: 0, hue_drift: 0}
  fish:
    chain:
      aquarium:
        count: 120
        size: 0.36
        speed: 1.1
        schools: 3
        kind_1: lantern
        color_1: "#30e8ff"
        kind_2: lantern
        color_2: "#b0fff0"
        kind_3: lantern
        color_3: "#40a0ff"
        separation: 2
        roam_size: 2
        tank: 3.5
        predators: 0
        terrain: off
        water: off
        murk: 0.02
        glow: 1.2
        specks: 0
        camera_distance: 7
        camera_pitch: 45
        camera_spin: 2
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: fish/aquarium/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: mould/physarum/scale, amount: 0.45, center: 0.5}
  - {from: macro/shape, to: mould/physarum/sensor_angle, amount: 0.35, center: 0.5}
  - {from: macro/swirl, to: fish/aquarium/mill, amount: 0.5, center: 0.5}
  - {from: macro/color, to: mould/physarum/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: fish/aquarium/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: mould/physarum/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: mould/physarum/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.28, via: macro/react}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 1.3, via: macro/react}
  - {from: audio/mid, to: mould/physarum/exposure, amount: 0.07, release: 0.2, via: macro/react}
  - {from: audio/onset/low, to: fish/aquarium/burst, amount: 1, via: macro/react}
  - {from: audio/high, to: fish/aquarium/glow, amount: 0.15, release: 0.1, via: macro/react}
  - {from: pointer/x, to: mould/physarum/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: mould/physarum/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: mould/physarum/attraction, amount: 0.3}
  # The fish idle in a breakdown, wind the mould up through a build, and bolt on the drop.
  - {from: audio/breakdown, to: fish/aquarium/speed, amount: -0.42, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: fish/aquarium/camera_distance, amount: 0.06, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/step_size, amount: -0.36, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/scale, amount: 0.24, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: mould/physarum/brightness, amount: -0.11, attack: 1.5, via: macro/react}
  - {from: audio/build, to: fish/aquarium/speed, amount: 0.66, via: macro/react}
  - {from: audio/build, to: fish/aquarium/mill, amount: 0.72, via: macro/react}
  - {from: audio/build, to: fish/aquarium/roam, amount: 0.8, via: macro/react}
  - {from: audio/build, to: fish/aquarium/roam_size, amount: -0.48, via: macro/react}
  - {from: audio/build, to: mould/physarum/step_size, amount: 0.56, via: macro/react}
  - {from: audio/build, to: mould/physarum/scale, amount: -0.44, via: macro/react}
  - {from: audio/build, to: mould/physarum/swirl, amount: 0.54, via: macro/react}
  - {from: audio/build, to: mould/physarum/attraction, amount: 0.16, via: macro/react}
  - {from: audio/build, to: mould/physarum/brightness, amount: 0.16, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/speed, amount: 0.18, release: 8, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/separation, amount: 0.38, release: 8, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/camera_distance, amount: -0.048, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attraction, amount: -0.26, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/attractor_size, amount: 0.34, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/step_size, amount: 0.28, release: 8, via: macro/react}
  - {from: audio/drop, to: mould/physarum/exposure, amount: 0.17, release: 8, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/startle, amount: 1.4, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/9/amount, amount: -0.06, release: 8, via: macro/react}
