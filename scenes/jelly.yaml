format: 1
title: Your logo in jelly
energy: 0.55
tags: [house, bass, 3d, brand]
# It shows the brand's logo, or else its name. Each kick punches it.
layers:
  sweet:
    chain:
      model:
        shows: logo
        depth: 20
        bevel: 3
        size: 2.05
        headroom: 0.63
        palette: ["#300010", "#c0043c", "#ff2a48", "#ff7a20", "#ffd040", "#fff4c0"]
        tone: 0.45
        color_spread: 0.25
        gloss: 0.92
        glow: 0.35
        jelly: 1.1
        jelly_speed: 1.2
        jelly_wobble: 2.1
        jelly_settle: 1.4
        punch_size: 0.4
        punch_squash: 0.3
        swell: 0.08
        swell_size: 1.3
        brightness: 1.4
        swell_speed: 0.4
  pearls:
    chain:
      particles:
        count: 200
        size: 0.14
        size_spread: 1
        life: 7
        emitter: line
        emitter_size: 4.5
        emitter_position: [0, -1.7, -2.6]
        strand_width: 1
        rise: 0.55
        curl: 0.12
        palette: ["#ff2a48", "#ffd040", "#ffffff", "#40e0ff"]
        color_spread: 1
        gloss: 1
        burst_force: 6
  studio:
    chain:
      world:
        camera_distance: 4.2
        camera_pitch: 10
        camera_spin: 0
        camera_target: [0, -0.1, 0]
        cut_every: four_bars
        cut_range: 0.16
        light_angle: -35
        light_height: 52
        shadow_color: "#7868a0"
        softness: 0.8
        reach: 4.5
        occlusion: 0.3
        fog: 0.35
        fog_color: "#060e48"
        floor_height: -1.42
        floor_size: 7
        floor_color: "#08588c"
        blur: 0.35
        focus: 0.97
      vignette: {amount: 0.8, grain: 0}
      grade: {contrast: 1, saturation: 1}
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: sweet/model/jelly_speed, amount: 0.5, center: 0.5}
  - {from: macro/energy, to: sweet/model/jelly_wobble, amount: 0.5, center: 0.5}
  - {from: macro/energy, to: pearls/particles/rise, amount: 0.06, center: 0.5}
  - {from: macro/scale, to: studio/world/camera_distance, amount: -0.15, center: 0.5}
  - {from: macro/shape, to: sweet/model/jelly, amount: 0.4, center: 0.5}
  - {from: macro/shape, to: sweet/model/swell, amount: 0.18, center: 0.5}
  - {from: macro/swirl, to: sweet/model/wring, amount: 0.4, center: 0.5}
  - {from: macro/swirl, to: pearls/particles/vortex, amount: 0.3, center: 0.5}
  - {from: macro/color, to: studio/grade/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: sweet/model/glow, amount: 0.45, center: 0.5}
  - {from: audio/level, to: studio/grade/exposure, amount: -0.15, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: studio/grade/exposure, amount: 0.17, via: macro/react}
  - {from: audio/onset/low, to: sweet/model/punch, amount: 1.3, via: macro/react}
  - {from: audio/onset/low, to: pearls/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/breakdown, to: studio/grade/exposure, amount: -0.42, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: pearls/particles/rise, amount: -0.08, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: sweet/model/swell, amount: 0.15, attack: 2, via: macro/react}
  - {from: audio/breakdown, to: sweet/model/swell_speed, amount: -0.25, via: macro/react}
  - {from: audio/build, to: sweet/model/wring, amount: 0.3, via: macro/react}
  - {from: audio/build, to: sweet/model/size, amount: -0.05, via: macro/react}
  - {from: audio/build, to: sweet/model/swell_speed, amount: 0.9, via: macro/react}
  - {from: audio/build, to: studio/grade/exposure, amount: 0.22, via: macro/react}
  - {from: audio/drop, to: sweet/model/punch, amount: 2, via: macro/react}
  - {from: audio/drop, to: sweet/model/jelly, amount: 0.35, release: 8, via: macro/react}
  - {from: audio/drop, to: pearls/particles/rise, amount: 0.4, release: 8, via: macro/react}
  - {from: audio/drop, to: pearls/particles/size, amount: 0.12, release: 8, via: macro/react}
  - {from: lfo/sine, to: sweet/model/rotation/y, amount: 0.14, center: 0.5, beats: 16, phase: 0.25}
  - {from: lfo/sine, to: sweet/model/reflection_turn, amount: 0.15, center: 0.5, beats: 12}
  - {from: pointer/x, to: sweet/model/punch_position/x, amount: 1, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: sweet/model/punch_position/y, amount: 0.55, center: 0.5, via: pointer/presence}
  - {from: pointer/presence, to: sweet/model/punch_scatter, amount: -0.5}
  - {from: pointer/down, to: sweet/model/punch}
  - {from: pointer/x, to: studio/world/camera_yaw, amount: -0.1, center: 0.5, via: pointer/presence}
