format: 1
title: Abyss
energy: 0.15
tags: [ambient, organic, 3d]
layers:
  deep:
    chain:
      aquarium:
        count: 1500
        size: 0.15
        separation: 1.6
        speed: 0.5
        schools: 3
        kind_1: lantern
        color_1: "#28d8ff"
        share_1: 0.55
        kind_2: lantern
        color_2: "#ff3ca0"
        share_2: 0.18
        kind_3: lantern
        color_3: "#b4ff3c"
        share_3: 0.12
        roam_size: 1.9
        anemones: 7
        shelter: 0.5
        reef_seed: 4
        reef_height: 1.1
        coral: 0.9
        sand_color: "#505878"
        water_color: "#030e34"
        murk: 0.1
        sunlight: 0.08
        shafts: 6
        glow: 1.6
        specks: 0.9
        palette: ["#200a60", "#6a1ae8", "#e82ab4", "#2a6aff", "#0ae8d8", "#0a9a8a", "#1a3cc8"]
        camera_mode: follow
        camera_distance: 4.2
        camera_pitch: 10
        camera_fov: 55
        camera_spin: -5
        camera_target: [0, -0.7, 0]
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: deep/aquarium/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: deep/aquarium/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: deep/aquarium/roam, amount: -0.5, center: 0.5}
  - {from: macro/swirl, to: deep/aquarium/mill, amount: 0.6, center: 0.5}
  - {from: macro/color, to: deep/aquarium/hue, amount: 0.45, center: 0.5}
  - {from: macro/glow, to: deep/aquarium/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: deep/aquarium/glow, amount: -0.36, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: deep/aquarium/glow, amount: 0.38, via: macro/react}
  - {from: audio/onset/low, to: deep/aquarium/burst, amount: 0.9, via: macro/react}
  - {from: audio/bass, to: deep/aquarium/reef, amount: 0.02, attack: 0.03, release: 0.25, via: macro/react}
  - {from: audio/mid, to: deep/aquarium/sway, amount: 0.3, attack: 0.2, release: 1, via: macro/react}
  - {from: audio/high, to: deep/aquarium/ripple, amount: 0.35, release: 0.3, via: macro/react}
  - {from: pointer/x, to: deep/aquarium/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: deep/aquarium/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # A breakdown drifts back into the dark, a build herds the fish into a ball, and the drop scatters them, alight.
  - {from: audio/breakdown, to: deep/aquarium/speed, amount: -0.37, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: deep/aquarium/camera_distance, amount: 0.089, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: deep/aquarium/glow, amount: -0.13, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: deep/aquarium/sunlight, amount: -0.059, attack: 1.5, via: macro/react}
  - {from: audio/build, to: deep/aquarium/speed, amount: 0.71, via: macro/react}
  - {from: audio/build, to: deep/aquarium/mill, amount: 0.6, via: macro/react}
  - {from: audio/build, to: deep/aquarium/roam, amount: 0.58, via: macro/react}
  - {from: audio/build, to: deep/aquarium/camera_fov, amount: -0.31, release: 0.1, via: macro/react}
  - {from: audio/build, to: deep/aquarium/glow, amount: 0.24, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/speed, amount: 0.26, release: 8, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/separation, amount: 0.43, release: 8, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/camera_fov, amount: 0.26, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/camera_spin, amount: -0.052, release: 8, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/glow, amount: 0.075, release: 8, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/sunlight, amount: 0.22, release: 8, via: macro/react}
  - {from: audio/drop, to: deep/aquarium/startle, amount: 1.4, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/8/amount, amount: -0.095, release: 8, via: macro/react}
