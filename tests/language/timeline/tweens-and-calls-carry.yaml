# The carry passes through tweens and in and out of functions.
# ticks: 200
# out: 72
phame: 1
vars: {n: 0}
functions:
  rest(): {wait: 0.12}
script:
  - repeat: 5
    do:
      - {tween: {n: n + 1}, in: 0.12}
      - rest()
  - print: ${tick}
