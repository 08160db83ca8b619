format: 1
title: Ambient
# Slow and deep. The last two can take a drop.
scenes:
  [leaf, jellyfish, atlas, abyss, stardust, planet, koi, pulsar, ovum, lichen, vapour, reef,
   amoebae, undertow, galaxy, mitosis, migration, veils]
