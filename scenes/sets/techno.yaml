format: 1
title: Techno
# Hard edges and white on black, in two waves. The calm ones are for breakdowns.
scenes:
  [pulsar, optic, monoliths, plume, barcode, neurons, lasers, conduit, atlas, vapour, caldera,
   geode, hazard, spine, chrome, mandala, shaft, wormhole]
