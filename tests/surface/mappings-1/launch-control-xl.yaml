# Novation Launch Control XL, on any factory template. Its lights follow the channel that it sends on.
format: 1
device: Launch Control XL
lights: {on: 60, off: 12, loaded: 63}
controls:
  # Knobs, from the top row
  - {cc: 13, to: /deck/1/macro/1}
  - {cc: 14, to: /deck/1/macro/2}
  - {cc: 15, to: /deck/1/macro/3}
  - {cc: 16, to: /deck/1/macro/4}
  - {cc: 17, to: /deck/1/macro/5}
  - {cc: 18, to: /deck/1/macro/6}
  - {cc: 19, to: /deck/1/macro/7}
  - {cc: 20, to: /deck/1/macro/8}
  - {cc: 29, to: /deck/2/macro/1}
  - {cc: 30, to: /deck/2/macro/2}
  - {cc: 31, to: /deck/2/macro/3}
  - {cc: 32, to: /deck/2/macro/4}
  - {cc: 33, to: /deck/2/macro/5}
  - {cc: 34, to: /deck/2/macro/6}
  - {cc: 35, to: /deck/2/macro/7}
  - {cc: 36, to: /deck/2/macro/8}
  - {cc: 49, to: /deck/selected/macro/1}
  - {cc: 50, to: /deck/selected/macro/2}
  - {cc: 51, to: /deck/selected/macro/3}
  - {cc: 52, to: /deck/selected/macro/4}
  - {cc: 53, to: /deck/selected/macro/5}
  - {cc: 54, to: /deck/selected/macro/6}
  - {cc: 55, to: /deck/selected/macro/7}
  - {cc: 56, to: /deck/selected/macro/8}
  # Faders
  - {cc: 77, to: /deck/1/opacity}
  - {cc: 78, to: /deck/2/opacity}
  - {cc: 79, to: /deck/3/opacity}
  - {cc: 80, to: /deck/4/opacity}
  - {cc: 81, to: /deck/selected/transition_beats}
  - {cc: 82, to: /audio/trim}
  - {cc: 83, to: /master/effect/bloom/amount}
  - {cc: 84, to: /master/brightness}
  # Upper buttons
  - {note: 41, to: /deck/selected/scene, value: 1, light: yes}
  - {note: 42, to: /deck/selected/scene, value: 2, light: yes}
  - {note: 43, to: /deck/selected/scene, value: 3, light: yes}
  - {note: 44, to: /deck/selected/scene, value: 4, light: yes}
  - {note: 57, to: /deck/selected/scene, value: 5, light: yes}
  - {note: 58, to: /deck/selected/scene, value: 6, light: yes}
  - {note: 59, to: /deck/selected/scene, value: 7, light: yes}
  - {note: 60, to: /deck/selected/scene, value: 8, light: yes}
  # Lower buttons
  - {note: 73, to: /deck/1/select, light: yes}
  - {note: 74, to: /deck/2/select, light: yes}
  - {note: 75, to: /deck/3/select, light: yes}
  - {note: 76, to: /deck/4/select, light: yes}
  - {note: 89, to: /master/reset, light: yes}
  - {note: 90, to: /autopilot/enabled, light: yes}
  - {note: 91, to: /tempo/tap, light: yes}
  - {note: 92, to: /master/blackout, light: yes}
  # Up, down, left, right
  - {cc: 104, to: "/deck/selected/layer/*/*/burst"}
  - {cc: 105, to: /tempo/downbeat}
  - {cc: 106, to: /deck/selected/previous}
  - {cc: 107, to: /deck/selected/next}
