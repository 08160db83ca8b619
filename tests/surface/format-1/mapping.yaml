format: 1
device: Pad
greeting: f0 7e 7f 06 01 f7
lights:
  on: 21
controls:
  - osc: /fader
    to: /master/brightness
    range: [0.25, 0.75]
    invert: yes
    takeover: jump
    light: yes
  - osc: /curved
    to: [/deck/2/opacity, /deck/3/opacity]
    curve: 2
  - osc: /button
    to: /autopilot/cut_on_drop
    mode: toggle
  - osc: /pad
    to: /deck/4/blend
    value: multiply
  - {cc: 1, fine: yes, to: /deck/1/macro/1, takeover: pickup}
  - {cc: 17, to: /tempo/bpm, encoder: offset, shift: yes}
  - {note: 98, channel: 10, mode: shift}
  - {note: 38, to: /deck/1/scene, value: 1, light: {on: 21, loaded: 45}}
  - {pitch_bend: yes, to: /deck/1/macro/2}
  - {program: any, to: /deck/selected/scene}
  - {key: shift+up, to: /tempo/bpm, step: 0.005, label: faster}
