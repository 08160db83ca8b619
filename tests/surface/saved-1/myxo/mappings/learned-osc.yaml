format: 1
controls:
  - {osc: '/my/pad', to: '/deck/selected/scene', value: 'bonfire'}
  - {osc: '/my/fader', to: '/deck/2/opacity'}
