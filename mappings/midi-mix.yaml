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
  # Solo is shift
  - {note: 27, mode: shift}
  # Shift and faders 5 to 7
  - {cc: 49, shift: yes, to: /master/crossfader, takeover: pickup}
  - {cc: 53, shift: yes, to: /master/speed, takeover: pickup}
  - {cc: 57, shift: yes, to: /overlay/opacity, takeover: pickup}
  # While Solo is held, the mute buttons have notes and lights of their own
  - {note: 2, to: /deck/selected/side, value: a, light: yes}
  - {note: 5, to: /deck/selected/side, value: none, light: yes}
  - {note: 8, to: /deck/selected/side, value: b, light: yes}
  - {note: 11, to: /master/hold, light: yes}
  - {note: 17, to: /master/speed, value: 1, light: yes}
  - {note: 20, to: /master/freeze, light: yes}
  # Shift and rec arm
  - {note: 3, shift: yes, to: /hit/1/press, light: yes}
  - {note: 6, shift: yes, to: /hit/2/press, light: yes}
  - {note: 9, shift: yes, to: /hit/3/press, light: yes}
  - {note: 12, shift: yes, to: /hit/4/press, light: yes}
  - {note: 15, shift: yes, to: /hit/5/press, light: yes}
  - {note: 18, shift: yes, to: /hit/6/press, light: yes}
  - {note: 21, shift: yes, to: /hit/7/press, light: yes}
  - {note: 24, shift: yes, to: /hit/8/press, light: yes}
  # Shift and bank
  - {note: 25, shift: yes, to: /set/previous_section, light: {loaded: 1}}
  - {note: 26, shift: yes, to: /set/next_section, light: {loaded: 1}}
