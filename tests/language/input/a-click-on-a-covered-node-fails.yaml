# The error names what took the click, and where that is declared.
# ticks: 2
# status: 1
# kind: 11 missed-click
# error: 11 'veil' touchable
# error: 10 lands
phame: 1
stage:
  - {type: quad, id: knob, size: 32, on: {click: {print: must not run}}}
  - {type: quad, id: veil, size: 100, alpha: 0}
script: {click: knob}
