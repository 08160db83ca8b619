format: 1
title: Bass
# Bold colours and big blows, in two waves. The calm ones are for breakdowns.
scenes:
  [abyss, jelly, ink, poster, plume, urchin, bonfire, conduit, wildfire, stardust, wake, geode,
   hazard, rivals, chrome, lasers, comets, wormhole]
