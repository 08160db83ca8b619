title: Every newer key
energy: 0.75
tags: [techno, Mine]
layers:
  toy: {opacity: 0, chain: {toy.glsl: {rings: 6}}}
  thing: {chain: {model: {file: corner.obj, copies_x: 2}}}
  room: {chain: {world: {camera_from: thing}}}
  finish:
    chain:
      tint.fs: {strength: 0.25}
      lut: {file: warm.cube, amount: 0.5}
modulate:
  - {name: outside, from: audio/breakdown, to: /master/effect/blur/amount, amount: 0.25}
  - {name: build, from: audio/build, via: phrase/ramp, to: "/deck/*/effect/tile/amount"}
  - {name: phrase, from: phrase/pulse, to: toy/opacity}
timeline:
  - {to: /deck/3/opacity, curve: ramp, keys: {0: 0.25, 4000: 0.25}}
