# Akai MIDImix.
format: 1
device: MIDI Mix
lights: {on: 1}
controls:
  # Knobs, from the top row
  - {cc: 16, to: /deck/1/macro/1}
  - {cc: 20, to: /deck/1/macro/2}
  - {cc: 24, to: /deck/1/macro/3}
  - {cc: 28, to: /deck/1/macro/4}
  - {cc: 46, to: /deck/1/macro/5}
  - {cc: 50, to: /deck/1/macro/6}
  - {cc: 54, to: /deck/1/macro/7}
  - {cc: 58, to: /deck/1/macro/8}
  - {cc: 17, to: /deck/2/macro/1}
  - {cc: 21, to: /deck/2/macro/2}
  - {cc: 25, to: /deck/2/macro/3}
  - {cc: 29, to: /deck/2/macro/4}
  - {cc: 47, to: /deck/2/macro/5}
  - {cc: 51, to: /deck/2/macro/6}
  - {cc: 55, to: /deck/2/macro/7}
  - {cc: 59, to: /deck/2/macro/8}
  - {cc: 18, to: /deck/selected/macro/1}
  - {cc: 22, to: /deck/selected/macro/2}
  - {cc: 26, to: /deck/selected/macro/3}
  - {cc: 30, to: /deck/selected/macro/4}
  - {cc: 48, to: /deck/selected/macro/5}
  - {cc: 52, to: /deck/selected/macro/6}
  - {cc: 56, to: /deck/selected/macro/7}
  - {cc: 60, to: /deck/selected/macro/8}
  # Faders
  - {cc: 19, to: /deck/1/opacity}
  - {cc: 23, to: /deck/2/opacity}
  - {cc: 27, to: /deck/3/opacity}
  - {cc: 31, to: /deck/4/opacity}
  - {cc: 49, to: /deck/selected/transition_beats}
  - {cc: 53, to: /audio/trim}
  - {cc: 57, to: /master/effect/bloom/amount}
  - {cc: 62, to: /master/brightness}
  - {cc: 61, to: /autopilot/drift}
  # Mute
  - {note: 1, to: /deck/1/select, light: yes}
  - {note: 4, to: /deck/2/select, light: yes}
  - {note: 7, to: /deck/3/select, light: yes}
  - {note: 10, to: /deck/4/select, light: yes}
  - {note: 13, to: /master/reset, light: yes}
  - {note: 16, to: /autopilot/enabled, light: yes}
  - {note: 19, to: /tempo/tap, light: yes}
  - {note: 22, to: /master/blackout, light: yes}
  # Rec arm
  - {note: 3, to: /deck/selected/scene, value: 1, light: yes}
  - {note: 6, to: /deck/selected/scene, value: 2, light: yes}
  - {note: 9, to: /deck/selected/scene, value: 3, light: yes}
  - {note: 12, to: /deck/selected/scene, value: 4, light: yes}
  - {note: 15, to: /deck/selected/scene, value: 5, light: yes}
  - {note: 18, to: /deck/selected/scene, value: 6, light: yes}
  - {note: 21, to: /deck/selected/scene, value: 7, light: yes}
  - {note: 24, to: /deck/selected/scene, value: 8, light: yes}
  # Bank
  - {note: 25, to: /deck/selected/previous, light: yes}
  - {note: 26, to: /deck/selected/next, light: yes}
