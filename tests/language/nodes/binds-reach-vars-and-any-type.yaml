# A bind may set a var, a bool or a colour; assigning one place leaves the others bound.
# ticks: 200
# out: 4 true true
# out: 0 false
phame: 1
vars: {n: 2}
stage:
  - type: quad
    id: box
    vars: {twice: 0}
    bind:
      twice: n * 2
      visible: n < 3
      color: ${rgb(1, 0, 0) if n < 3 else rgb(0, 0, 1)}
script:
  - wait: 0
  - print: ${box.twice} ${box.visible} ${box.color == 'red'}
  - [box.twice = 0, n = 5, wait: 0]
  - print: ${box.twice} ${box.visible}
