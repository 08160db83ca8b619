format: 1
title: Doors
# The hold screen: the brand's logo and name and the time, over a slow mould in the brand's colours.
layers:
  mould:
    chain:
      physarum:
        count: 400000
        sensor_distance: 3.5
        step_size: 0.12
        step_size_dense: 2
        decay: 5
        respawn: 0.15
        palette: ["#505050", "#909090", "#ffffff"]
        exposure: 0.5
        saturation: 0 # the glow gives it its colour, even if the brand tints every palette
        shine: 0
  glow:
    blend: multiply
    chain:
      solid: {branded: on, gradient: radial, shade: 0.1, end_shade: 0.5, size: [170, 170]}
  logo:
    chain:
      image: {shows: logo, when: has_logo, lighten: on, cut_out: margins, size: 0.44, position: [0, 13], brightness: 1}
  name:
    chain:
      text: {says: name, text: "", when: has_logo, wrap: off, size: 11, room: 0.8, position: [0, -19], brightness: 1}
  name_alone:
    chain:
      text: {says: name, text: Welcome, when: no_logo, size: 22, room: 0.7, position: [0, 5], brightness: 1}
  clock:
    chain:
      text: {says: clock, font: sans-serif, size: 8, spacing: 4, anchor: bottom, margin: 8, brightness: 0.8}
macros: {hide_overlay: 1} # which would show the logo or the name a second time
modulate:
  - {from: macro/hide_overlay, to: /overlay/opacity, amount: -1}
