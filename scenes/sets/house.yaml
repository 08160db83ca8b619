format: 1
title: House
# Warm and colourful, in two waves. The calm ones are for breakdowns.
scenes:
  [reef, undertow, jelly, culture, ink, optic, wake, iris, censer, urchin, planet, koi, name,
   medusa, caldera, migration, veins, spores, baitball, poster, rivals]
