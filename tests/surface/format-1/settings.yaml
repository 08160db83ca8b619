format: 1
display: HDMI
record_folder: takes
audio:
  input: none
  trim: 3
  gate: -45
master:
  flash_limit: off
  chain:
    kaleidoscope:
      amount: 0
      segments: 8
    bloom:
      amount: 0.5
projector:
  top_left: [0.125, 0.875]
  flip: horizontal
  mask_bottom: 0.125
  softness: 0.25
  gamma: 1.25
  black_level: 0.0625
