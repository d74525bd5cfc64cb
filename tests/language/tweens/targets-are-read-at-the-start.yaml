# A tween's targets are worked out once, all before anything moves.
# ticks: 200
# out: 2 1
phame: 1
vars: {a: 1, b: 2}
script:
  - {tween: {a: b, b: a}, in: 0.5}
  - print: ${a} ${b}
