format: 1
scenes: [veins, spores, iris, bonfire, neurons, galaxy, veils, jellyfish]
