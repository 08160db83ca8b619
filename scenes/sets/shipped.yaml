format: 1
scenes: [veins, spores, amoebae, iris, ovum, bonfire, neurons, mitosis, galaxy, culture, veils, medusa, jellyfish]
