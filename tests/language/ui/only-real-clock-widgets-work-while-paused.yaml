# ticks: 30
# out: real
# out: game
phame: 1
stage:
  - {type: button, id: slow, focused: true, on: {click: {print: game}}}
  - {type: button, id: quick, x: 200, clock: real, on: {click: [{print: real}, paused = false, {press: enter}]}}
script: [paused = true, {press: enter}, {click: slow}, {click: quick}]
