# A tween of no time ends on its value.
# ticks: 200
# out: 9
phame: 1
vars: {n: 0}
script:
  - {tween: {n: 9}, in: 0}
  - print: ${n}
