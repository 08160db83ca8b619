master:
  chain:
    lut: {file: ../warm.cube, amount: 0.25}
    blur: {amount: 0}
decks:
  chain:
    tile: {amount: 0.5}
