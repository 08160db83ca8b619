format: 1
title: Plume
energy: 0.75
tags: [techno, bass, organic, 3d]
layers:
  ash:
    chain:
      particles:
        count: 260000
        size: 0.02
        size_spread: 0.6
        life: 3
        emitter: ring
        emitter_size: 0.6
        emitter_position: [0, -1.15, 0]
        strand_width: 0.1
        curl: 0.45
        curl_size: 0.8
        curl_detail: 0.4
        rise: 0.6
        vortex: 0.25
        gather: -0.06
        burst_force: 6
        palette: ["#c8c8d0", "#e8e8ec", "#dcdce0", "#d8d4d4", "#ff3010", "#ffb040"]
        color_spread: 0.1
        gloss: 0.2
        brightness: 1.25
  room:
    chain:
      world:
        camera_distance: 3.7
        camera_pitch: 12
        camera_spin: 8
        camera_target: [0, -0.1, 0]
        dolly: 0.15
        cut_every: four_bars
        cut_range: 0.45
        light_angle: -70
        light_height: 35
        shadow_color: "#343c58"
        cloud_density: 0.8
        reach: 3.4
        blur: 0.25
        floor_size: 6
        floor_color: "#585860"
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: ash/particles/curl, amount: 0.35, center: 0.5}
  - {from: macro/scale, to: room/world/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: ash/particles/curl_size, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: ash/particles/vortex, amount: 0.5, center: 0.5}
  - {from: macro/color, to: ash/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: room/world/brightness, amount: 0.14, center: 0.5}
  - {from: audio/level, to: room/world/brightness, amount: -0.14, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: room/world/brightness, amount: 0.13, via: macro/react}
  - {from: audio/onset/low, to: ash/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: ash/particles/launch, amount: 0.2, via: macro/react}
  - {from: audio/onset/low, to: room/world/shake, amount: 0.25, via: macro/react}
  - {from: audio/high, to: ash/particles/curl_detail, amount: 0.3, release: 0.2, via: macro/react}
  - {from: pointer/x, to: room/world/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: room/world/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: ash/particles/curl, amount: -0.25, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: ash/particles/rise, amount: -0.06, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: room/world/light_angle, amount: -0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: room/world/light_height, amount: -0.2, attack: 1.5, via: macro/react}
  - {from: audio/build, to: ash/particles/gather, amount: 0.2, via: macro/react}
  - {from: audio/build, to: ash/particles/vortex, amount: 0.5, via: macro/react}
  - {from: audio/build, to: ash/particles/rise, amount: 0.16, via: macro/react}
  - {from: audio/build, to: room/world/camera_distance, amount: -0.05, via: macro/react}
  - {from: audio/drop, to: ash/particles/gather, amount: -0.3, release: 2.5, via: macro/react}
  - {from: audio/drop, to: ash/particles/curl, amount: 0.04, release: 8, via: macro/react}
  - {from: audio/drop, to: room/world/camera_distance, amount: 0.05, release: 8, via: macro/react}
  - {from: audio/drop, to: room/world/shake, amount: 0.3, release: 1, via: macro/react}
  - {from: audio/breakdown, to: room/world/brightness, amount: -0.13, attack: 1.5, via: macro/react}
  - {from: audio/build, to: room/world/brightness, amount: 0.08, via: macro/react}
  - {from: audio/drop, to: ash/particles/size, amount: 0.04, release: 4, via: macro/react}
  - {from: audio/drop, to: room/world/light_height, amount: 0.2, release: 8, via: macro/react}
