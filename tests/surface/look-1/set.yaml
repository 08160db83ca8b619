scenes:
  - look.yaml
  - {scene: look.yaml, title: Calm, energy: 0.125, set: {toy/opacity: 1}}
