controls:
  - { cc: 1, to: /deck/1/opacity }
  - { cc: 2, to: /deck/1/scene, takeover: jump }
  - { cc: 3, to: /deck/selected/macro/1 }
  - { note: 1, to: /master/blackout, light: { on: 5 } }
  - { note: 2, to: /deck/1/opacity, value: 0, mode: hold }
  - { note: 3, to: /tempo/tap }
  - { note: 4, to: /deck/1/mutate }
  - { note: 5, to: /tempo/halve }
