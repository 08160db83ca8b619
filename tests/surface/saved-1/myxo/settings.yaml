format: 1
projector:
  top_left: [0.1, 0.9]
  gamma: 1.3
audio:
  trim: 4
