# For any MIDI device that no other mapping names: what most keyboards and pad controllers send.
format: 1
controls:
  # Wheels, volume and pedal
  - {cc: 1, to: /deck/selected/macro/1}
  - {pitch_bend: yes, to: /deck/selected/macro/4, takeover: jump}
  - {cc: 7, to: /master/brightness}
  - {cc: 64, to: /tempo/tap}
  # The two usual rows of eight knobs
  - {cc: 21, to: /deck/selected/macro/1}
  - {cc: 22, to: /deck/selected/macro/2}
  - {cc: 23, to: /deck/selected/macro/3}
  - {cc: 24, to: /deck/selected/macro/4}
  - {cc: 25, to: /deck/selected/macro/5}
  - {cc: 26, to: /deck/selected/macro/6}
  - {cc: 27, to: /deck/selected/macro/7}
  - {cc: 28, to: /deck/selected/macro/8}
  - {cc: 70, to: /deck/selected/macro/1}
  - {cc: 71, to: /deck/selected/macro/2}
  - {cc: 72, to: /deck/selected/macro/3}
  - {cc: 73, to: /deck/selected/macro/4}
  - {cc: 74, to: /deck/selected/macro/5}
  - {cc: 75, to: /deck/selected/macro/6}
  - {cc: 76, to: /deck/selected/macro/7}
  - {cc: 77, to: /deck/selected/macro/8}
  # Faders
  - {cc: 41, to: /deck/1/opacity}
  - {cc: 42, to: /deck/2/opacity}
  - {cc: 43, to: /deck/3/opacity}
  - {cc: 44, to: /deck/4/opacity}
  # Program change, and sixteen pads from C1
  - {program: any, to: /deck/selected/scene}
  - {note: 36, to: /deck/selected/scene, value: 1}
  - {note: 37, to: /deck/selected/scene, value: 2}
  - {note: 38, to: /deck/selected/scene, value: 3}
  - {note: 39, to: /deck/selected/scene, value: 4}
  - {note: 40, to: /deck/selected/scene, value: 5}
  - {note: 41, to: /deck/selected/scene, value: 6}
  - {note: 42, to: /deck/selected/scene, value: 7}
  - {note: 43, to: /deck/selected/scene, value: 8}
  - {note: 44, to: /deck/1/select}
  - {note: 45, to: /deck/2/select}
  - {note: 46, to: /deck/3/select}
  - {note: 47, to: /deck/4/select}
  - {note: 48, to: "/deck/selected/layer/*/*/burst"}
  - {note: 49, to: /deck/selected/next}
  - {note: 50, to: /tempo/tap}
  - {note: 51, to: /master/blackout, mode: hold}
