format: 1
title: Sunlit reef
energy: 0.25
tags: [ambient, house, organic, 3d]
layers:
  sea:
    chain:
      aquarium:
        count: 2200
        separation: 1.3
        reef_seed: 2
        reef: 0.05
        coral: 0.8
        rainbow: 0.2
        roam_size: 1.9
        water_color: "#064682"
        camera_distance: 5.4
        camera_pitch: 6
        camera_fov: 50
        camera_spin: 4
        camera_target: [0, -0.1, 0]
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: sea/aquarium/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: sea/aquarium/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: sea/aquarium/reef, amount: 0.16, center: 0.5}
  - {from: macro/swirl, to: sea/aquarium/mill, amount: 0.6, center: 0.5}
  - {from: macro/color, to: sea/aquarium/hue, amount: 0.45, center: 0.5}
  - {from: macro/glow, to: sea/aquarium/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: sea/aquarium/brightness, amount: -0.17, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: sea/aquarium/brightness, amount: 0.13, via: macro/react}
  - {from: audio/onset/low, to: sea/aquarium/caustics, amount: 0.25, via: macro/react}
  - {from: audio/onset/low, to: sea/aquarium/shafts, amount: 0.16, via: macro/react}
  - {from: audio/onset/low, to: sea/aquarium/burst, amount: 0.6, via: macro/react}
  - {from: audio/bass, to: sea/aquarium/reef, amount: 0.022, attack: 0.03, release: 0.25, via: macro/react}
  - {from: audio/mid, to: sea/aquarium/sway, amount: 0.25, attack: 0.2, release: 1, via: macro/react}
  - {from: audio/high, to: sea/aquarium/ripple, amount: 0.3, release: 0.3, via: macro/react}
  - {from: pointer/x, to: sea/aquarium/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: sea/aquarium/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # Dusk falls in a breakdown, a build herds the fish into a ball, and the sun breaks through on the drop.
  - {from: audio/breakdown, to: sea/aquarium/speed, amount: -0.39, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sea/aquarium/sunlight, amount: -0.32, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sea/aquarium/murk, amount: 0.098, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sea/aquarium/ripple, amount: -0.25, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sea/aquarium/camera_pitch, amount: 0.056, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: sea/aquarium/camera_spin, amount: -0.012, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sea/aquarium/brightness, amount: -0.082, attack: 1.5, via: macro/react}
  - {from: audio/build, to: sea/aquarium/speed, amount: 0.69, via: macro/react}
  - {from: audio/build, to: sea/aquarium/mill, amount: 0.6, via: macro/react}
  - {from: audio/build, to: sea/aquarium/roam, amount: 0.58, via: macro/react}
  - {from: audio/build, to: sea/aquarium/camera_fov, amount: -0.18, release: 0.1, via: macro/react}
  - {from: audio/build, to: sea/aquarium/ripple, amount: 0.7, via: macro/react}
  - {from: audio/build, to: sea/aquarium/sunlight, amount: 0.23, via: macro/react}
  - {from: audio/build, to: sea/aquarium/brightness, amount: 0.12, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/speed, amount: 0.28, release: 8, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/camera_fov, amount: 0.23, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/camera_pitch, amount: 0.079, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/camera_spin, amount: 0.048, release: 8, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/sunlight, amount: 0.13, release: 8, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/murk, amount: -0.13, release: 8, via: macro/react}
  - {from: audio/drop, to: sea/aquarium/startle, amount: 1.4, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/8/amount, amount: -0.033, release: 8, via: macro/react}
  - {from: audio/drop, to: route/9/amount, amount: -0.062, release: 8, via: macro/react}
