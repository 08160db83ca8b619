format: 1
title: Wildfire
energy: 0.95
tags: [techno, bass, organic, 3d]
# Waves of reaction burn across dark hills, and throw up sparks.
layers:
  hills:
    opacity: 0
    chain:
      reaction: {rows: 48, speed: 0, sprinkle: 0, level: 0.05, palette: white, brightness: 2, shine: 0}
      blur: {amount: 1}
  front:
    chain:
      reaction:
        rows: 200
        regime: waves
        kill: 0.0008
        speed: 480
        scale: 0.62
        sprinkle: 4
        weather: 0.9
        weather_size: 14
        level: 0.18
        palette: ["#000000", "#280818", "#b03828", "#f88030", "#ffc040", "#fff0c0"]
        shine: 0.2
        brightness: 1.1
        burst_force: 1
      relief:
        heights: hills
        height: 0.34
        smoothing: 5
        travel: [0, 0.12]
        light_angle: 60
        light_height: 14
        light_color: "#5070b0"
        ground_color: "#505870"
        rim_color: "#102050"
        gloss: 0.2
        glow: 1.3
        fog: 0.14
        extent: 8
        camera_pitch: 34
        camera_distance: 3
        camera_fov: 50
        camera_spin: 2
      trails: {amount: 0.38, zoom: 0, hue_drift: 0, drift: [0, 20]}
  sparks:
    blend: add
    chain:
      particles:
        count: 6000
        size: 0.005
        size_spread: 0.9
        life: 1.1
        nursery: front
        rise: 0.45
        curl: 0.3
        curl_size: 0.5
        launch: 0.3
        shading: flat
        palette: ["#280818", "#c04858", "#ff9030", "#ffd070"]
        brightness: 2
        fog: 0
        camera_pitch: 0
        camera_spin: 0
        burst_force: 8
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: front/reaction/speed, amount: 0.4, center: 0.5}
  - {from: macro/scale, to: front/reaction/scale, amount: 0.9, center: 0.5}
  - {from: macro/shape, to: front/reaction/kill, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: front/reaction/swirl, amount: 0.5, center: 0.5}
  - {from: macro/swirl, to: sparks/particles/vortex, amount: 0.4, center: 0.5}
  - {from: macro/color, to: front/reaction/hue, amount: 1, center: 0.5}
  - {from: macro/color, to: sparks/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: front/reaction/brightness, amount: 0.3, center: 0.5}
  - {from: audio/level, to: front/reaction/brightness, amount: -0.26, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: front/reaction/brightness, amount: 0.26, via: macro/react}
  - {from: audio/onset/low, to: front/reaction/burst, amount: 1.3, via: macro/react}
  - {from: audio/level, to: sparks/particles/brightness, amount: -0.3, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: sparks/particles/brightness, amount: 0.35, via: macro/react}
  - {from: audio/high, to: sparks/particles/size, amount: 0.1, release: 0.1, via: macro/react}
  - {from: pointer/x, to: front/reaction/attractor/x, amount: 0.89, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: front/reaction/attractor/y, amount: 0.5, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: front/reaction/attraction, amount: -0.2}
  - {from: pointer/x, to: front/relief/camera_yaw, amount: -0.15, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: front/relief/camera_pitch, amount: -0.15, center: 0.5, via: pointer/presence}
  # The fire smoulders in a breakdown, the camera swoops through a build, and the hills go up on the drop.
  - {from: audio/breakdown, to: front/reaction/speed, amount: -0.31, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: front/reaction/brightness, amount: -0.12, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: front/relief/camera_pitch, amount: 0.22, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: front/relief/camera_distance, amount: 0.057, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/breakdown, to: front/relief/travel/y, amount: -0.018, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sparks/particles/size, amount: -0.13, attack: 1.5, release: 0.1, via: macro/react}
  - {from: audio/build, to: front/reaction/speed, amount: 0.43, via: macro/react}
  - {from: audio/build, to: front/reaction/sprinkle, amount: 0.3, via: macro/react}
  - {from: audio/build, to: front/reaction/brightness, amount: 0.19, via: macro/react}
  - {from: audio/build, to: front/relief/camera_pitch, amount: -0.34, release: 0.1, via: macro/react}
  - {from: audio/build, to: front/relief/camera_distance, amount: -0.088, release: 0.1, via: macro/react}
  - {from: audio/build, to: front/relief/camera_fov, amount: -0.23, release: 0.1, via: macro/react}
  - {from: audio/build, to: front/relief/travel/y, amount: 0.066, via: macro/react}
  - {from: audio/drop, to: front/reaction/speed, amount: 0.075, release: 8, via: macro/react}
  - {from: audio/drop, to: front/reaction/sprinkle, amount: 0.18, release: 8, via: macro/react}
  - {from: audio/drop, to: front/reaction/level, amount: -0.075, release: 8, via: macro/react}
  - {from: audio/drop, to: front/reaction/brightness, amount: 0.089, release: 8, via: macro/react}
  - {from: audio/drop, to: front/relief/camera_fov, amount: 0.16, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: front/relief/travel/y, amount: 0.041, release: 8, via: macro/react}
  - {from: audio/drop, to: front/relief/height, amount: 0.057, attack: 0.08, release: 8, via: macro/react}
  - {from: audio/drop, to: front/trails/drift/y, amount: 0.18, release: 2, via: macro/react}
  - {from: audio/drop, to: sparks/particles/rise, amount: 0.21, release: 8, via: macro/react}
  - {from: audio/drop, to: sparks/particles/size, amount: 0.12, attack: 0.08, release: 8, via: macro/react}
  # The kick flashes less meanwhile, or all that movement would set the flash limiter off.
  - {from: audio/drop, to: route/10/amount, amount: -0.046, release: 8, via: macro/react}
