format: 1
title: Bait ball
energy: 0.7
tags: [house, bass, organic, 3d]
layers:
  ocean:
    chain:
      aquarium:
        count: 9000
        size: 0.157
        speed: 0.95
        schools: 1
        color_1: "#78b4f0"
        separation: 0.8
        roam: 7.5
        roam_size: 0.3
        mill: 1.3
        predators: 3
        predator_size: 1.15
        flee: 1.2
        burst_force: 11
        terrain: off
        water_color: "#010e2c"
        murk: 0.09
        sunlight: 1.35
        rainbow: 0.1
        caustic_size: 0.8
        shafts: 3
        camera_mode: follow
        camera_distance: 3.9
        camera_pitch: -16
        camera_spin: 7
        camera_target: [0, 0.15, 0]
  air:
    chain:
      particles:
        count: 2500
        size: 0.016
        size_spread: 1
        life: 5
        emitter_size: 2.6
        emitter_position: [0, -2.2, 0]
        strands: 14
        strand_width: 0.05
        rise: 1
        curl: 0.12
        curl_size: 0.4
        gloss: 1
        palette: ["#04183a", "#3a8ad0", "#c8f0ff"]
  room:
    chain:
      world:
        camera_from: ocean
        dolly: 0.1
        light_angle: -60
        light_height: 65
        shadow_color: "#587ca8"
        softness: 0.6
        occlusion: 0.5
        blur: 0.35
        focus: 0.8
        fog: 0
        floor: off
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: ocean/aquarium/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: ocean/aquarium/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: ocean/aquarium/roam, amount: -0.45, center: 0.5}
  - {from: macro/swirl, to: ocean/aquarium/mill, amount: 0.4, center: 0.5}
  - {from: macro/color, to: ocean/aquarium/hue, amount: 0.45, center: 0.5}
  - {from: macro/glow, to: ocean/aquarium/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: ocean/aquarium/brightness, amount: -0.22, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: ocean/aquarium/brightness, amount: 0.15, via: macro/react}
  - {from: audio/onset/low, to: ocean/aquarium/burst, amount: 1.4, via: macro/react}
  - {from: audio/bass, to: ocean/aquarium/shafts, amount: 0.3, release: 0.2, via: macro/react}
  - {from: audio/high, to: ocean/aquarium/ripple, amount: 0.3, release: 0.3, via: macro/react}
  - {from: lfo/noise, to: ocean/aquarium/camera_pitch, beats: 32, amount: 0.25, center: 0.5}
  - {from: pointer/x, to: ocean/aquarium/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: ocean/aquarium/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: ocean/aquarium/speed, amount: -0.3, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ocean/aquarium/roam, amount: -0.35, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ocean/aquarium/brightness, amount: -0.13, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ocean/aquarium/camera_distance, amount: 0.06, attack: 1.5, via: macro/react}
  - {from: audio/build, to: ocean/aquarium/speed, amount: 0.38, via: macro/react}
  - {from: audio/build, to: ocean/aquarium/roam, amount: 0.55, via: macro/react}
  - {from: audio/build, to: ocean/aquarium/mill, amount: 0.15, via: macro/react}
  - {from: audio/build, to: ocean/aquarium/camera_distance, amount: -0.03, via: macro/react}
  - {from: audio/drop, to: ocean/aquarium/roam, amount: -0.12, release: 3, via: macro/react}
  - {from: audio/drop, to: ocean/aquarium/speed, amount: 0.1, release: 8, via: macro/react}
  - {from: audio/drop, to: ocean/aquarium/shafts, amount: 0.2, release: 8, via: macro/react}
  - {from: audio/drop, to: ocean/aquarium/camera_spin, amount: 0.05, release: 8, via: macro/react}
  - {from: audio/drop, to: air/particles/size, amount: 0.15, release: 8, via: macro/react}
  - {from: audio/build, to: ocean/aquarium/brightness, amount: 0.1, via: macro/react}
