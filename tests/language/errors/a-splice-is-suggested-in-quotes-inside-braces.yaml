# Each hint can be followed as it stands.
# status: 2
# error: 11 '${noise}'
# error: 12 '${tints.red}'
# error: 13 whole quotes
# error: 14 '${an expression}'
phame: 1
vars: {label: '', tints: {red as color: red}}
functions:
  f(noise as sound):
    - {play: noise, volume: 1}
    - {tween: {box.color: tints.red}, in: 1}
    - {go: label = 3}
    - {tween: {box.color: qqqqqq}, in: 1}
stage: [{type: quad, id: box}]
