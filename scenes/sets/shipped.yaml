format: 1
# Seven waves, each from calm to peak time. Neighbours differ in both kind and colour.
scenes:
  [undertow, name, reef, planet, wake, iris, bonfire, wormhole,
   jellyfish, lichen, ovum, koi, spores, ink, neurons, wildfire,
   abyss, caldera, amoebae, sigil, galaxy, culture, rivals, mandala,
   stardust, mitosis, veins, baitball, medusa, censer, veils, comets,
   leaf, vapour, pulsar, monoliths, plume, barcode, conduit,
   atlas, migration, jelly, poster, urchin, chrome, lasers,
   optic, geode, hazard, spine, shaft]
