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
  # Device, mute, solo, record arm. Their lights are only yellow.
  - {note: 105, mode: shift, light: {on: 63}}
  - {note: 106, to: /master/hold, light: {on: 63}}
  - {note: 107, to: /hit/1/press, light: {on: 63, loaded: 29}}
  - {note: 108, to: /hit/2/press, light: {on: 63, loaded: 29}}
  # Shift and faders 5 to 7
  - {cc: 81, shift: yes, to: /master/crossfader, takeover: pickup}
  - {cc: 82, shift: yes, to: /master/speed, takeover: pickup}
  - {cc: 83, shift: yes, to: /overlay/opacity, takeover: pickup}
  # Shift and the upper buttons
  - {note: 41, shift: yes, to: /hit/1/press, light: {loaded: 15}}
  - {note: 42, shift: yes, to: /hit/2/press, light: {loaded: 15}}
  - {note: 43, shift: yes, to: /hit/3/press, light: {loaded: 15}}
  - {note: 44, shift: yes, to: /hit/4/press, light: {loaded: 15}}
  - {note: 57, shift: yes, to: /hit/5/press, light: {loaded: 15}}
  - {note: 58, shift: yes, to: /hit/6/press, light: {loaded: 15}}
  - {note: 59, shift: yes, to: /hit/7/press, light: {loaded: 15}}
  - {note: 60, shift: yes, to: /hit/8/press, light: {loaded: 15}}
  # Shift and the lower buttons; reset and blackout keep their jobs
  - {note: 73, shift: yes, to: /deck/selected/side, value: a, light: yes}
  - {note: 74, shift: yes, to: /deck/selected/side, value: none, light: yes}
  - {note: 75, shift: yes, to: /deck/selected/side, value: b, light: yes}
  - {note: 76, shift: yes, to: /deck/selected/solo, light: {on: 15}}
  - {note: 90, shift: yes, to: /master/speed, value: 1, light: yes}
  - {note: 91, shift: yes, to: /master/freeze, light: {on: 15}}
  # Shift and up, down, left, right; record arm
  - {cc: 104, shift: yes, to: /cue/previous}
  - {cc: 105, shift: yes, to: /cue/next}
  - {cc: 106, shift: yes, to: /set/previous_section, light: {loaded: 15}}
  - {cc: 107, shift: yes, to: /set/next_section, light: {loaded: 15}}
  - {note: 108, shift: yes, to: /cue/take, light: {on: 63}}
