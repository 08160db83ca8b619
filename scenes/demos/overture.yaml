format: 1
title: Overture
# Sixty beats, which are 30 s at 120 BPM: a spore, three words, a build, a drop and the name.
layers:
  words:
    opacity: 0
    chain:
      text: {size: 52, position: [0, 2], brightness: 1, fade: 0.4}
  mould:
    chain:
      physarum:
        count: 5000000
        spawn: disc
        spawn_size: 14
        spawn_heading: outward
        food: words
        nursery: words
        mask: words
        masked_sensor_distance: 0.6
        masked_sensor_angle: 25
        masked_turn_angle: 25
        masked_step_size: 0.1
        sensor_angle: 24
        turn_angle: 24
        attractor_size: 60
        exposure: 0.6
        shine: 0.7
        edge_fade: 8
      kaleidoscope: {amount: 0}
modulate:
  - {from: audio/onset/low, to: mould/physarum/brightness, amount: 0.08}
  - {from: audio/onset/low, to: mould/physarum/burst, amount: 0.5, name: kick}
timeline:
  - to: mould/opacity
    curve: smooth
    keys: {0: 0, 2: 1, 30.5: 1, 31.75: 0.15, 32: {value: 1, curve: step}, 57: 1, 60: 0}
  - to: words/text/text
    keys: {0: "", 10: IT, 14: GROWS, 19: LISTENS, 24: "", 49: myxo}
  - {to: words/text/says, keys: {0: own, 49: name}}
  - to: mould/physarum/palette
    keys:
      0: ["#000000", "#06103c", "#1040b0", "#20b0f0", "#d0f8ff"]
      14: ["#000000", "#04202c", "#0a6a5a", "#9ad428", "#fff0b0"]
      19: ["#000000", "#140438", "#4a0e8c", "#d01aa0", "#ffc0e0"]
      32: ["#000000", "#200408", "#8a0a20", "#f0501a", "#ffc040", "#fff4d0"]
      40: ["#000000", "#0a0440", "#5a10b0", "#10b0e0", "#e0fff0"]
      48: ["#000000", "#1a0c02", "#7a3c08", "#e8a020", "#fff0b0"]
  - {to: mould/physarum/spawn, keys: {0: disc, 14: field}}
  - {to: mould/physarum/respawn, curve: step, keys: {0: 0.3, 10: 1.6, 24: 0.3, 32: 0.8, 49: 1.6}}
  - {to: mould/physarum/nursery_share, curve: step, keys: {0: 0, 10: 0.8, 24: 0, 49: 0.8}}
  - {to: mould/physarum/step_size, curve: smooth, keys: {0: 0.2, 9: 0.35, 24: 0.3, 32: 0.6, 46: 0.5, 50: 0.25}}
  - {to: mould/physarum/sensor_distance, curve: smooth, keys: {0: 1.2, 10: 2.2, 24: 2.2, 32: 2.6, 40: 1.6, 46: 2.8, 50: 2.2}}
  - {to: mould/physarum/swirl, curve: smooth, keys: {24: 0, 31.5: 40, 32: {value: 0, curve: step}}}
  - {to: mould/physarum/attraction, curve: smooth, keys: {0: -22, 8: -10, 10: 0, 24: 0, 31.5: 14, 32: {value: -8, curve: step}, 36: 0}}
  - {to: mould/physarum/burst_force, curve: step, keys: {0: 1, 32: 2.5, 48: 1}}
  - {to: mould/physarum/burst, keys: {32: 1, 36: 1, 40: 1, 44: 1, 48: 1}}
  - {to: route/kick/amount, curve: step, keys: {0: 0.5, 32: 1, 48: 0.5}}
  - {to: mould/kaleidoscope/amount, curve: step, keys: {0: 0, 32: 1, 48: 0}}
  - {to: mould/kaleidoscope/segments, curve: step, keys: {32: 6, 36: 8, 40: 5, 44: 12}}
  - {to: mould/kaleidoscope/angle, keys: {32: -60, 48: 60}}
  - {to: mould/kaleidoscope/zoom, curve: smooth, keys: {32: 1.3, 40: 0.9, 48: 1.15}}
