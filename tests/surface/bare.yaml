layers: {a: {chain: {copy: }}}
modulate: [{from: audio/bass, to: a/opacity}]
