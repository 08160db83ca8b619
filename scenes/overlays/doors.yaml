format: 1
title: Doors
# The hold screen: the brand's logo and name and the time, over a slow glow in the brand's colours.
layers:
  mould:
    opacity: 0
    chain:
      physarum:
        count: 150000
        sensor_distance: 4
        step_size: 0.12
        respawn: 0.2
        palette: white
        shine: 0
  glow:
    chain:
      solid: {branded: on, gradient: radial, shade: 0.42, end_shade: 0.08, size: [190, 170], position: [-30, -55]}
  logo:
    chain:
      image: {shows: logo, when: has_logo, lighten: on, size: 0.4, position: [0, 14], brightness: 1}
  name:
    chain:
      text: {says: name, text: "", when: has_logo, wrap: off, size: 11, room: 0.8, position: [0, -16], brightness: 1}
  name_alone:
    chain:
      text: {says: name, text: Welcome, when: no_logo, size: 22, room: 0.7, position: [0, 5], brightness: 1}
  clock:
    chain:
      text: {says: clock, font: sans-serif, size: 8, spacing: 4, anchor: bottom, margin: 8, brightness: 0.8}
