# Behringer X-Touch Mini: both layers of its standard mode, and the encoders and fader of its MC mode.
format: 1
device: X-TOUCH MINI
controls:
  # Standard mode. An encoder goes on from where its ring was set, so it needs no takeover.
  - {cc: 1, channel: 11, to: /deck/selected/macro/1, takeover: jump, light: yes}
  - {cc: 2, channel: 11, to: /deck/selected/macro/2, takeover: jump, light: yes}
  - {cc: 3, channel: 11, to: /deck/selected/macro/3, takeover: jump, light: yes}
  - {cc: 4, channel: 11, to: /deck/selected/macro/4, takeover: jump, light: yes}
  - {cc: 5, channel: 11, to: /deck/selected/macro/5, takeover: jump, light: yes}
  - {cc: 6, channel: 11, to: /deck/selected/macro/6, takeover: jump, light: yes}
  - {cc: 7, channel: 11, to: /deck/selected/macro/7, takeover: jump, light: yes}
  - {cc: 8, channel: 11, to: /deck/selected/macro/8, takeover: jump, light: yes}
  - {cc: 9, channel: 11, to: /deck/selected/opacity}
  # Encoder pushes
  - {note: 0, channel: 11, to: "/deck/selected/layer/*/*/burst"}
  - {note: 1, channel: 11, to: "/deck/selected/layer/*/*/reseed"}
  - {note: 2, channel: 11, to: /deck/selected/blend, step: 1}
  - {note: 3, channel: 11, to: /deck/selected/scene, value: none}
  - {note: 4, channel: 11, to: /autopilot/enabled}
  - {note: 5, channel: 11, to: /tempo/downbeat}
  - {note: 6, channel: 11, to: /tempo/source, value: auto}
  - {note: 7, channel: 11, to: /master/reset}
  # Upper buttons. Their lights have notes of their own, on the device's global channel.
  - {note: 8, channel: 11, to: /deck/selected/scene, value: 1, light: {note: 0, channel: 1, on: 1}}
  - {note: 9, channel: 11, to: /deck/selected/scene, value: 2, light: {note: 1, channel: 1, on: 1}}
  - {note: 10, channel: 11, to: /deck/selected/scene, value: 3, light: {note: 2, channel: 1, on: 1}}
  - {note: 11, channel: 11, to: /deck/selected/scene, value: 4, light: {note: 3, channel: 1, on: 1}}
  - {note: 12, channel: 11, to: /deck/selected/scene, value: 5, light: {note: 4, channel: 1, on: 1}}
  - {note: 13, channel: 11, to: /deck/selected/scene, value: 6, light: {note: 5, channel: 1, on: 1}}
  - {note: 14, channel: 11, to: /deck/selected/scene, value: 7, light: {note: 6, channel: 1, on: 1}}
  - {note: 15, channel: 11, to: /deck/selected/scene, value: 8, light: {note: 7, channel: 1, on: 1}}
  # Lower buttons
  - {note: 16, channel: 11, to: /deck/1/select, light: {note: 8, channel: 1, on: 1}}
  - {note: 17, channel: 11, to: /deck/2/select, light: {note: 9, channel: 1, on: 1}}
  - {note: 18, channel: 11, to: /deck/3/select, light: {note: 10, channel: 1, on: 1}}
  - {note: 19, channel: 11, to: /deck/4/select, light: {note: 11, channel: 1, on: 1}}
  - {note: 20, channel: 11, to: /deck/selected/previous, light: {note: 12, channel: 1, on: 1}}
  - {note: 21, channel: 11, to: /deck/selected/next, light: {note: 13, channel: 1, on: 1}}
  - {note: 22, channel: 11, to: /tempo/tap, light: {note: 14, channel: 1, on: 1}}
  - {note: 23, channel: 11, to: /master/blackout, light: {note: 15, channel: 1, on: 1}}
  # MC mode
  - {cc: 16, channel: 1, to: /deck/selected/macro/1, encoder: sign_minus, light: {cc: 48, off: 1, on: 11}}
  - {cc: 17, channel: 1, to: /deck/selected/macro/2, encoder: sign_minus, light: {cc: 49, off: 1, on: 11}}
  - {cc: 18, channel: 1, to: /deck/selected/macro/3, encoder: sign_minus, light: {cc: 50, off: 1, on: 11}}
  - {cc: 19, channel: 1, to: /deck/selected/macro/4, encoder: sign_minus, light: {cc: 51, off: 1, on: 11}}
  - {cc: 20, channel: 1, to: /deck/selected/macro/5, encoder: sign_minus, light: {cc: 52, off: 1, on: 11}}
  - {cc: 21, channel: 1, to: /deck/selected/macro/6, encoder: sign_minus, light: {cc: 53, off: 1, on: 11}}
  - {cc: 22, channel: 1, to: /deck/selected/macro/7, encoder: sign_minus, light: {cc: 54, off: 1, on: 11}}
  - {cc: 23, channel: 1, to: /deck/selected/macro/8, encoder: sign_minus, light: {cc: 55, off: 1, on: 11}}
  - {pitch_bend: yes, channel: 9, to: /deck/selected/opacity}
  # Layer B: encoders and fader
  - {cc: 11, channel: 11, bank: 2, to: /master/speed, takeover: jump, light: yes}
  - {cc: 12, channel: 11, bank: 2, to: /deck/selected/speed, takeover: jump, light: yes}
  - {cc: 13, channel: 11, bank: 2, to: /overlay/opacity, takeover: jump, light: yes}
  - {cc: 14, channel: 11, bank: 2, to: /brand/amount, takeover: jump, light: yes}
  - {cc: 10, channel: 11, bank: 2, to: /master/crossfader, takeover: pickup}
  # Layer B: encoder pushes
  - {note: 24, channel: 11, bank: 2, to: /master/speed, value: 1}
  - {note: 25, channel: 11, bank: 2, to: /deck/selected/speed, value: 1}
  - {note: 26, channel: 11, bank: 2, to: /master/freeze}
  - {note: 27, channel: 11, bank: 2, to: /deck/selected/solo}
  - {note: 28, channel: 11, bank: 2, to: /cue/previous}
  - {note: 29, channel: 11, bank: 2, to: /cue/next}
  - {note: 30, channel: 11, bank: 2, to: /cue/take}
  # Layer B: upper buttons
  - {note: 32, channel: 11, bank: 2, to: /hit/1/press, light: {note: 0, channel: 1, on: 1}}
  - {note: 33, channel: 11, bank: 2, to: /hit/2/press, light: {note: 1, channel: 1, on: 1}}
  - {note: 34, channel: 11, bank: 2, to: /hit/3/press, light: {note: 2, channel: 1, on: 1}}
  - {note: 35, channel: 11, bank: 2, to: /hit/4/press, light: {note: 3, channel: 1, on: 1}}
  - {note: 36, channel: 11, bank: 2, to: /hit/5/press, light: {note: 4, channel: 1, on: 1}}
  - {note: 37, channel: 11, bank: 2, to: /hit/6/press, light: {note: 5, channel: 1, on: 1}}
  - {note: 38, channel: 11, bank: 2, to: /hit/7/press, light: {note: 6, channel: 1, on: 1}}
  - {note: 39, channel: 11, bank: 2, to: /hit/8/press, light: {note: 7, channel: 1, on: 1}}
  # Layer B: lower buttons
  - {note: 40, channel: 11, bank: 2, to: /deck/selected/side, value: a, light: {note: 8, channel: 1, on: 1}}
  - {note: 41, channel: 11, bank: 2, to: /deck/selected/side, value: none, light: {note: 9, channel: 1, on: 1}}
  - {note: 42, channel: 11, bank: 2, to: /deck/selected/side, value: b, light: {note: 10, channel: 1, on: 1}}
  - {note: 43, channel: 11, bank: 2, to: /master/hold, light: {note: 11, channel: 1, on: 1}}
  - {note: 44, channel: 11, bank: 2, to: /set/previous_section, light: {note: 12, channel: 1, on: 1, loaded: 1}}
  - {note: 45, channel: 11, bank: 2, to: /set/next_section, light: {note: 13, channel: 1, on: 1, loaded: 1}}
  - {note: 46, channel: 11, bank: 2, to: /tempo/tap, light: {note: 14, channel: 1, on: 1}}
  - {note: 47, channel: 11, bank: 2, to: /master/blackout, light: {note: 15, channel: 1, on: 1}}
