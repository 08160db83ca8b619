format: 1
title: Migration
energy: 0.55
tags: [house, ambient, organic, 3d]
layers:
  land:
    chain:
      reaction:
        rows: 300
        regime: maze
        weather: 0.6
        palette: ["#031028", "#083c78", "#1488c0", "#70e0f0"]
        level: 0.2
        shine: 0
        burst_force: 0
      relief:
        tiling: mirror
        extent: 4
        height: 0.04
        smoothing: 1.1
        travel: [0.1, 0.04]
        glow: 0.1
        gloss: 0.12
        rim_color: "#60a0ff"
        ground_color: "#10346c"
        burst_force: 20
        world_position: [0, -1.1, 0]
        world_scale: 3.2
  school:
    chain:
      aquarium:
        count: 1300
        size: 0.34
        speed: 1
        schools: 1
        color_1: "#ffb008"
        roam: 1.3
        roam_size: 0.9
        mill: 1.1
        predators: 0
        terrain: off
        water: off
        caustics: 0
        sunlight: 1.05
        glow: 0.1
        world_position: [0, -0.25, 0]
        world_scale: 0.55
        burst_force: 5
        camera_mode: follow
  room:
    chain:
      world:
        camera_distance: 4.3
        camera_pitch: 32
        camera_spin: 9
        camera_target: [0, -0.55, 0]
        fly: 0.1
        light_angle: -75
        light_height: 42
        shadow_color: "#202850"
        softness: 0.3
        reach: 3.5
        fog: 0.5
        fog_color: "#060a1c"
        blur: 0.1
        floor: off
        focus: 0.9
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: school/aquarium/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: room/world/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: school/aquarium/roam, amount: -0.4, center: 0.5}
  - {from: macro/swirl, to: school/aquarium/mill, amount: 0.4, center: 0.5}
  - {from: macro/color, to: land/reaction/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: school/aquarium/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: room/world/brightness, amount: 0.14, center: 0.5}
  - {from: audio/level, to: room/world/brightness, amount: -0.14, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: room/world/brightness, amount: 0.1, via: macro/react}
  - {from: audio/onset/low, to: school/aquarium/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: land/relief/burst, amount: 1.3, via: macro/react}
  - {from: audio/high, to: school/aquarium/glow, amount: 0.25, release: 0.1, via: macro/react}
  - {from: pointer/x, to: room/world/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: room/world/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: room/world/light_height, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: school/aquarium/speed, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: room/world/fog, amount: 0.25, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: room/world/camera_spin, amount: -0.025, attack: 1.5, via: macro/react}
  - {from: audio/build, to: school/aquarium/roam, amount: 0.5, via: macro/react}
  - {from: audio/build, to: school/aquarium/speed, amount: 0.32, via: macro/react}
  - {from: audio/build, to: school/aquarium/mill, amount: 0.15, via: macro/react}
  - {from: audio/build, to: room/world/camera_distance, amount: -0.05, via: macro/react}
  - {from: audio/drop, to: room/world/camera_spin, amount: 0.025, release: 8, via: macro/react}
  - {from: audio/drop, to: room/world/light_height, amount: 0.1, release: 8, via: macro/react}
  - {from: audio/drop, to: land/relief/height, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: school/aquarium/speed, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/breakdown, to: room/world/brightness, amount: -0.14, attack: 1.5, via: macro/react}
