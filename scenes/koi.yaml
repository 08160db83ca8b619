format: 1
title: Koi pond
energy: 0.35
tags: [ambient, house, organic]
# The fish stir the water, and stain it.
layers:
  water:
    chain:
      fluid:
        jets: 0
        stir: fish
        stir_force: 1.2
        ink: dye
        ink_rate: 20
        vorticity: 7
        drag: 0.7
        fade: 0.35
        burst_ink: 0
        burst_scatter: 25
        burst_force: 90
        burst_size: 5
        contrast: 0.15
        shine: 0.7
  dye:
    opacity: 0
    chain:
      copy: {source: fish}
      palette_map:
        darks: [0, 0.15, 0.6]
        lights: [0, 0.55, 0.7]
        highlights: [0.2, 0.9, 0.8]
  fish:
    chain:
      aquarium:
        count: 100
        size: 0.4
        mill: 0.8
        speed: 0.9
        schools: 3
        kind_1: clownfish
        color_1: "#ff5a10"
        kind_2: clownfish
        color_2: "#e02010"
        kind_3: clownfish
        color_3: "#ffb020"
        homing: 0
        anemones: 0
        separation: 2
        cohesion: 0.3
        roam: 2
        roam_size: 2
        tank: 3.5
        predators: 0
        terrain: off
        water: off
        murk: 0.02
        specks: 0
        camera_distance: 6.5
        camera_pitch: 60
        camera_mode: follow
        camera_spin: 2
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: fish/aquarium/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: fish/aquarium/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: water/fluid/vorticity, amount: 0.6, center: 0.5}
  - {from: macro/swirl, to: fish/aquarium/mill, amount: 0.5, center: 0.5}
  - {from: macro/swirl, to: water/fluid/swirl, amount: 0.4, center: 0.5}
  - {from: macro/color, to: dye/palette_map/shift, amount: 0.2, center: 0.5}
  - {from: macro/color, to: fish/aquarium/hue, amount: 0.5, center: 0.5}
  - {from: macro/glow, to: water/fluid/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: water/fluid/brightness, amount: -0.22, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: water/fluid/brightness, amount: 0.26, via: macro/react}
  - {from: audio/onset/low, to: water/fluid/burst, amount: 1.3, via: macro/react}
  - {from: audio/level, to: fish/aquarium/brightness, amount: -0.14, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: fish/aquarium/brightness, amount: 0.16, via: macro/react}
  - {from: audio/onset/low, to: fish/aquarium/burst, amount: 0.6, via: macro/react}
  # The fish idle far below in a breakdown, circle through a build, and bolt on the drop.
  - {from: audio/breakdown, to: fish/aquarium/speed, amount: -0.38, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: fish/aquarium/camera_distance, amount: 0.083, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: fish/aquarium/camera_pitch, amount: 0.2, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: water/fluid/speed, amount: -0.27, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: water/fluid/brightness, amount: -0.11, attack: 1.5, via: macro/react}
  - {from: audio/build, to: fish/aquarium/speed, amount: 0.64, via: macro/react}
  - {from: audio/build, to: fish/aquarium/mill, amount: 0.56, via: macro/react}
  - {from: audio/build, to: fish/aquarium/roam, amount: 0.64, via: macro/react}
  - {from: audio/build, to: water/fluid/speed, amount: 0.43, via: macro/react}
  - {from: audio/build, to: water/fluid/swirl, amount: 0.56, via: macro/react}
  - {from: audio/build, to: water/fluid/fade, amount: 0.24, via: macro/react}
  - {from: audio/build, to: water/fluid/brightness, amount: 0.16, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/speed, amount: 0.26, release: 8, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/separation, amount: 0.38, release: 8, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/camera_distance, amount: -0.094, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/speed, amount: 0.19, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/burst_force, amount: 0.39, release: 8, via: macro/react}
  - {from: audio/drop, to: water/fluid/brightness, amount: 0.13, release: 8, via: macro/react}
  - {from: audio/drop, to: fish/aquarium/startle, amount: 1.4, via: macro/react}
