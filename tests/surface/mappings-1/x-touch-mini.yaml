# Behringer X-Touch Mini: layer A of its standard mode, and the encoders and fader of its MC mode.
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
  # Upper buttons
  - {note: 8, channel: 11, to: /deck/selected/scene, value: 1, light: {on: 1}}
  - {note: 9, channel: 11, to: /deck/selected/scene, value: 2, light: {on: 1}}
  - {note: 10, channel: 11, to: /deck/selected/scene, value: 3, light: {on: 1}}
  - {note: 11, channel: 11, to: /deck/selected/scene, value: 4, light: {on: 1}}
  - {note: 12, channel: 11, to: /deck/selected/scene, value: 5, light: {on: 1}}
  - {note: 13, channel: 11, to: /deck/selected/scene, value: 6, light: {on: 1}}
  - {note: 14, channel: 11, to: /deck/selected/scene, value: 7, light: {on: 1}}
  - {note: 15, channel: 11, to: /deck/selected/scene, value: 8, light: {on: 1}}
  # Lower buttons
  - {note: 16, channel: 11, to: /deck/1/select, light: {on: 1}}
  - {note: 17, channel: 11, to: /deck/2/select, light: {on: 1}}
  - {note: 18, channel: 11, to: /deck/3/select, light: {on: 1}}
  - {note: 19, channel: 11, to: /deck/4/select, light: {on: 1}}
  - {note: 20, channel: 11, to: /deck/selected/previous, light: {on: 1}}
  - {note: 21, channel: 11, to: /deck/selected/next, light: {on: 1}}
  - {note: 22, channel: 11, to: /tempo/tap, light: {on: 1}}
  - {note: 23, channel: 11, to: /master/blackout, light: {on: 1}}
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
