# A waiting handler is cancelled by removal and by cancel_scripts.
# ticks: 200
# out: cleans up
# out: cleans up
phame: 1
events: {poke: {}}
prefabs:
  Box:
    on:
      poke: [defer: {print: cleans up}, wait: 0.5, print: must not run]
stage: [{type: Box, id: a}, {type: Box, id: b}]
script: [{emit: poke, to: a}, {emit: poke, to: b}, wait: 0.1, a.remove(), b.cancel_scripts()]
