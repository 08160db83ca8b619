format: 1
title: Jellyfish
energy: 0.1
tags: [ambient, organic, 3d]
layers:
  bell:
    chain:
      particles:
        count: 45000
        size: 0.019
        size_spread: 0.6
        life: 4.4
        emitter: ring
        emitter_size: 0.08
        emitter_position: [0, 1.7, 0]
        emitter_rotation: [0, 0, 0]
        emitter_spin: 14
        emitter_orbit: 0.1
        strands: 40
        strand_width: 0.012
        launch: 2.6
        drag: 2.6
        curl: 0.2
        curl_size: 0.7
        curl_detail: 0.25
        curl_change: 0.25
        rise: -1
        gather: 0.25
        burst_force: 11
        palette: ["#12043a", "#5a12b8", "#1a5ce8", "#0ab0c8", "#68e0a0", "#d8ffd0"]
        brightness: 1.7
        gloss: 0.8
        color_spread: 0.08
        camera_distance: 3.7
        camera_pitch: -12
        camera_roll: -68
        camera_spin: 10
        camera_target: [0, 0, 0]
        fog: 0.3
macros: {energy: 0.5, scale: 0.5, shape: 0.5, swirl: 0.5, color: 0.5, glow: 0.5, react: 0.7}
modulate:
  - {from: macro/energy, to: bell/particles/curl, amount: 0.35, center: 0.5}
  - {from: macro/scale, to: bell/particles/camera_distance, amount: -0.25, center: 0.5}
  - {from: macro/shape, to: bell/particles/launch, amount: 0.45, center: 0.5}
  - {from: macro/swirl, to: bell/particles/vortex, amount: 0.4, center: 0.5}
  - {from: macro/color, to: bell/particles/hue, amount: 1, center: 0.5}
  - {from: macro/glow, to: bell/particles/brightness, amount: 0.35, center: 0.5}
  # Music dims the picture a little, which leaves the kick room to light it up.
  - {from: audio/level, to: bell/particles/brightness, amount: -0.42, attack: 0.1, release: 1.5, via: macro/react}
  - {from: audio/onset/low, to: bell/particles/brightness, amount: 0.34, via: macro/react}
  - {from: audio/onset/low, to: bell/particles/burst, amount: 1.3, via: macro/react}
  - {from: audio/bass, to: bell/particles/size, amount: 0.09, release: 0.12, via: macro/react}
  - {from: audio/high, to: bell/particles/brightness, amount: 0.07, release: 0.08, via: macro/react}
  - {from: lfo/sine, beats: 4, to: bell/particles/launch, amount: 0.12, center: 0.5}
  - {from: lfo/sine, beats: 64, to: bell/particles/camera_roll, amount: -0.12}
  - {from: lfo/noise, beats: 16, to: bell/particles/camera_pitch, amount: 0.2, center: 0.5}
  - {from: pointer/x, to: bell/particles/camera_yaw, amount: -0.4, center: 0.5, via: pointer/presence}
  - {from: pointer/y, to: bell/particles/camera_pitch, amount: -0.3, center: 0.5, via: pointer/presence}
  # It sinks in a breakdown, tightens through a build and opens on the drop.
  - {from: audio/breakdown, to: bell/particles/rise, amount: 0.1, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: bell/particles/launch, amount: -0.15, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: bell/particles/size, amount: -0.06, attack: 1.5, via: macro/react}
  - {from: audio/breakdown, to: bell/particles/brightness, amount: -0.08, attack: 1.5, via: macro/react}
  - {from: audio/build, to: bell/particles/gather, amount: 0.1, via: macro/react}
  - {from: audio/build, to: bell/particles/rise, amount: -0.25, via: macro/react}
  - {from: audio/build, to: bell/particles/vortex, amount: 0.3, via: macro/react}
  - {from: audio/drop, to: bell/particles/launch, amount: 0.2, release: 5, via: macro/react}
  - {from: audio/drop, to: bell/particles/gather, amount: -0.05, release: 5, via: macro/react}
  - {from: audio/drop, to: bell/particles/curl, amount: 0.1, release: 8, via: macro/react}
  - {from: audio/drop, to: bell/particles/camera_pitch, amount: 0.12, release: 8, via: macro/react}
