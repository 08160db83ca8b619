format: 1
scenes:
  [veins, spores, amoebae, reef, iris, ovum, baitball, bonfire, neurons, mitosis, abyss, galaxy,
   culture, veils, medusa, jellyfish]
