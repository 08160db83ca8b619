format: 1
title: Lower third
# The brand's name, over a band in its colour. Without a name it shows nothing.
layers:
  band:
    chain:
      solid:
        when: has_name
        branded: on
        gradient: linear
        shade: 0.38
        end_color: "#000000f0" # only its opacity counts
        end_shade: 0.1
        size: [100, 13]
        position: [0, -35]
  rule:
    chain:
      solid: {when: has_name, branded: on, shade: 0.5, size: [100, 0.7], position: [0, -41.5]}
  name:
    chain:
      text: {says: name, when: has_name, wrap: off, size: 9, room: 0.8, anchor: left, margin: 5, position: [0, -35], brightness: 1}
