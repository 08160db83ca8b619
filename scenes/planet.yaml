format: 1
title: Brain coral
energy: 0.35
tags: [ambient, house, organic, 3d]
layers:
  dust:
    chain:
      particles:
        count: 140000
        size: 0.006
        size_spread: 1
        life: 6
        emitters: 4
        emitter: ring
        emitter_size: 1.4
        emitter_position: [0, 0, 0]
        strand_width: 0.03
        path_2: still
        path_tilt_2: [0, 0, 0]
        scale_2: 1.13
        hue_2: -25
        path_3: still
        path_tilt_3: [0, 0, 0]
        scale_3: 1.32
        hue_3: 15
        path_4: still
        path_tilt_4: [0, 0, 0]
        scale_4: 1.43
        hue_4: 40
        rise: 0
        curl: 0.008
        curl_size: 0.4
        vortex: 0.15
        drag: 30
        burst_force: 6
        palette: ["#102060", "#2a90d8", "#a0e8ff", "#ffffff"]
        brightness: 1.3
  globe:
    chain:
      reaction:
        rows: 240
        regime: maze
        weather: 0.7
        weather_size: 30
        drift: [1.5, 0]
        palette: ["#000000", "#1a0640", "#6a128c", "#e0306a", "#ff8a3a", "#ffe08a"]
        level: 0.17
        shine: 0
        burst_force: 0
      relief:
        shape: globe
        tiling: mirror
        height: 0.075
        smoothing: 0.9
        ground_color: "#0a0620"
        glow: 0.1
        gloss: 0.9
        rim_color: "#20c0ff"
        burst_force: 50
        world_scale: 0.9
        camera_distance: 3.5
        camera_pitch: 17
        camera_roll: 15
        camera_spin: 8
        camera_target: [0, -0.15, 0]
  stars:
    chain:
      particles: {count: 2500, size: 0.008, size_spread: 1, life: 20, emitter: shell, emitter_size: 5, emitter_position: [0, 0, 0], rise: 0, curl: 0, shading: flat, palette: ice, brightness: 3}
  room:
    chain:
      world:
        camera_from: globe
        light_angle: -75
        light_height: 16
        shadow_color: "#303060"
        softness: 0.25
        cloud_density: 1.2
        reach: 3
        occlusion: 0.4
        blur: 0.12
        focus: 0.8
        fog: 0.2
        floor: off
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: globe/reaction/speed, amount: 0.4, center: 0.5}
  - {from: macro/energy, to: globe/relief/camera_spin, amount: 0.06, center: 0.5}
  - {from: macro/scale, to: globe/relief/camera_distance, amount: -0.2, center: 0.5}
  - {from: macro/shape, to: globe/reaction/kill, amount: 0.3, center: 0.5}
  - {from: macro/swirl, to: globe/reaction/swirl, amount: 0.25, center: 0.5}
  - {from: macro/color, to: globe/reaction/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: globe/relief/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: globe/relief/brightness, amount: -0.22, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: globe/relief/brightness, amount: 0.24, via: macro/react}
  - {from: audio/onset/low, to: globe/relief/burst, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: dust/particles/burst, amount: 1, via: macro/react}
  - {from: audio/high, to: dust/particles/size, amount: 0.1, release: 0.1, via: macro/react}
  - {from: lfo/sine, to: globe/reaction/kill, amount: 0.25, beats: 64}
  - {from: pointer/x, to: globe/relief/camera_yaw, amount: -0.3, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: globe/relief/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: room/world/light_angle, amount: -0.24, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: globe/relief/camera_distance, amount: 0.04, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: dust/particles/vortex, amount: -0.03, attack: 1.5, via: macro/react}
  - {from: audio/build, to: globe/relief/camera_distance, amount: -0.11, via: macro/react}
  - {from: audio/build, to: globe/relief/camera_pitch, amount: -0.08, via: macro/react}
  - {from: audio/build, to: dust/particles/vortex, amount: 0.3, via: macro/react}
  - {from: audio/build, to: globe/reaction/speed, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: dust/particles/curl, amount: 0.16, release: 3, via: macro/react}
  - {from: audio/drop, to: dust/particles/vortex, amount: 0.15, release: 8, via: macro/react}
  - {from: audio/drop, to: globe/relief/camera_pitch, amount: 0.12, release: 8, via: macro/react}
  - {from: audio/drop, to: globe/relief/height, amount: 0.12, release: 8, via: macro/react}
  - {from: audio/drop, to: globe/relief/glow, amount: 0.3, release: 8, via: macro/react}
  - {from: audio/drop, to: globe/relief/camera_spin, amount: 0.08, release: 8, via: macro/react}
  - {from: audio/level, to: dust/particles/brightness, amount: -0.2, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: dust/particles/brightness, amount: 0.2, via: macro/react}
  - {from: audio/build, to: globe/relief/glow, amount: 0.3, via: macro/react}
