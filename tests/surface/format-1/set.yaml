format: 1
title: A night
scenes:
  - scene.yaml
  - veins
