format: 1
title: Every key
layers:
  mould:
    opacity: 0.75
    chain:
      physarum:
        count: 20000
        sort: off
        food: words
        drift: [3, -2]
        growth_color: "#ff8800"
        palette: ["#000000", "#ff8800", "#ffffff"]
      halo:
        node: bloom
        amount: 0.5
  words:
    blend: screen
    chain:
      text:
        text: Zoë
  cells:
    opacity: 0
    chain:
      swarm:
        count: 500
        recipe: |
          41 * (50, 2, 10, 0.25, 0.5, 20, 0.125, 0.75)
          26 * (75, 4, 12, 0.5, 0.25, 40, 0.25, 0.5)
macros:
  energy: 0.25
  spread: 0.5
modulate:
  - name: breath
    from: lfo/sine
    via: macro/energy
    to: mould/physarum/step_size
    amount: -0.25
    center: 0.5
    attack: 0.125
    release: 0.25
    beats: 16
    phase: 0.5
    clock: loudness
  - from: audio/range
    to: mould/physarum/drift/x
    low: 100
    high: 400
timeline:
  - to: words/opacity
    curve: smooth
    loop: 4096
    keys:
      0: 0.5
      4000:
        value: 1
        curve: step
