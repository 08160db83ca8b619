# Korg nanoKONTROL2 with its factory settings.
format: 1
device: nanoKONTROL2
greeting: F0 42 40 00 01 13 00 00 00 01 F7   # native mode, in which we can drive the lights
goodbye: F0 42 40 00 01 13 00 00 00 00 F7    # and out of it
lights: {channel: 16}
controls:
  # Faders
  - {cc: 0, to: /deck/1/opacity}
  - {cc: 1, to: /deck/2/opacity}
  - {cc: 2, to: /deck/3/opacity}
  - {cc: 3, to: /deck/4/opacity}
  - {cc: 4, to: /deck/selected/transition_beats}
  - {cc: 5, to: /audio/trim}
  - {cc: 6, to: /master/effect/bloom/amount}
  - {cc: 7, to: /master/brightness}
  # Knobs
  - {cc: 16, to: /deck/selected/macro/1}
  - {cc: 17, to: /deck/selected/macro/2}
  - {cc: 18, to: /deck/selected/macro/3}
  - {cc: 19, to: /deck/selected/macro/4}
  - {cc: 20, to: /deck/selected/macro/5}
  - {cc: 21, to: /deck/selected/macro/6}
  - {cc: 22, to: /deck/selected/macro/7}
  - {cc: 23, to: /deck/selected/macro/8}
  # S buttons
  - {cc: 32, to: /deck/1/select, light: yes}
  - {cc: 33, to: /deck/2/select, light: yes}
  - {cc: 34, to: /deck/3/select, light: yes}
  - {cc: 35, to: /deck/4/select, light: yes}
  - {cc: 36, to: /autopilot/enabled, mode: toggle, light: yes}
  - {cc: 37, to: /tempo/source, value: auto, light: yes}
  - {cc: 38, to: /tempo/halve, light: yes}
  - {cc: 39, to: /tempo/double, light: yes}
  # M buttons
  - {cc: 48, to: /deck/1/blend, step: 1, light: yes}
  - {cc: 49, to: /deck/2/blend, step: 1, light: yes}
  - {cc: 50, to: /deck/3/blend, step: 1, light: yes}
  - {cc: 51, to: /deck/4/blend, step: 1, light: yes}
  - {cc: 53, to: /tempo/downbeat, light: yes}
  - {cc: 54, to: /tempo/nudge_back, light: yes}
  - {cc: 55, to: /tempo/nudge_forward, light: yes}
  # R buttons
  - {cc: 64, to: /deck/selected/scene, value: 1, light: yes}
  - {cc: 65, to: /deck/selected/scene, value: 2, light: yes}
  - {cc: 66, to: /deck/selected/scene, value: 3, light: yes}
  - {cc: 67, to: /deck/selected/scene, value: 4, light: yes}
  - {cc: 68, to: /deck/selected/scene, value: 5, light: yes}
  - {cc: 69, to: /deck/selected/scene, value: 6, light: yes}
  - {cc: 70, to: /deck/selected/scene, value: 7, light: yes}
  - {cc: 71, to: /deck/selected/scene, value: 8, light: yes}
  # Play, stop, rewind, forward, record, cycle
  - {cc: 41, to: /tempo/tap, light: yes}
  - {cc: 42, to: /master/blackout, mode: toggle, light: yes}
  - {cc: 43, to: /deck/selected/previous, light: yes}
  - {cc: 44, to: /deck/selected/next, light: yes}
  - {cc: 45, to: "/deck/selected/layer/*/*/burst", light: yes}
  - {cc: 46, to: /master/reset, light: yes}
  # Track left and right; marker set, left and right
  - {cc: 58, to: /deck/selected/previous}
  - {cc: 59, to: /deck/selected/next}
  - {cc: 60, to: "/deck/selected/layer/*/*/reseed"}
  - {cc: 61, to: /deck/selected/scene, value: none}
  - {cc: 62, to: /audio/freeze, mode: toggle}
  # M 5 is shift
  - {cc: 52, mode: shift, light: yes}
  # Shift and faders 5 to 7
  - {cc: 4, shift: yes, to: /master/crossfader, takeover: pickup}
  - {cc: 5, shift: yes, to: /master/speed, takeover: pickup}
  - {cc: 6, shift: yes, to: /overlay/opacity, takeover: pickup}
  # Shift and S 5 to 8
  - {cc: 36, shift: yes, to: /deck/selected/side, value: a, light: yes}
  - {cc: 37, shift: yes, to: /deck/selected/side, value: none, light: yes}
  - {cc: 38, shift: yes, to: /deck/selected/side, value: b, light: yes}
  - {cc: 39, shift: yes, to: /deck/selected/solo, mode: toggle, light: yes}
  # Shift and M 6 to 8
  - {cc: 53, shift: yes, to: /master/speed, value: 1, light: yes}
  - {cc: 54, shift: yes, to: /master/freeze, mode: toggle, light: yes}
  - {cc: 55, shift: yes, to: /master/hold, mode: toggle, light: yes}
  # Shift and the R buttons
  - {cc: 64, shift: yes, to: /hit/1/press, light: yes}
  - {cc: 65, shift: yes, to: /hit/2/press, light: yes}
  - {cc: 66, shift: yes, to: /hit/3/press, light: yes}
  - {cc: 67, shift: yes, to: /hit/4/press, light: yes}
  - {cc: 68, shift: yes, to: /hit/5/press, light: yes}
  - {cc: 69, shift: yes, to: /hit/6/press, light: yes}
  - {cc: 70, shift: yes, to: /hit/7/press, light: yes}
  - {cc: 71, shift: yes, to: /hit/8/press, light: yes}
  # Shift and rewind, forward, record; track left and right
  - {cc: 43, shift: yes, to: /set/previous_section, light: {loaded: 127}}
  - {cc: 44, shift: yes, to: /set/next_section, light: {loaded: 127}}
  - {cc: 45, shift: yes, to: /cue/take, light: yes}
  - {cc: 58, shift: yes, to: /cue/previous}
  - {cc: 59, shift: yes, to: /cue/next}
