format: 1
title: Corner logo
# The brand's logo, at the top right. Without one it shows nothing.
layers:
  logo:
    chain:
      image: {shows: logo, when: has_logo, lighten: on, cut_out: margins, size: 0.19, anchor: top_right, margin: 4, brightness: 1}
