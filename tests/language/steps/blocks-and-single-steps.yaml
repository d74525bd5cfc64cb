# One step stands for a list, and a nested list is a block.
# ticks: 200
# out: 111
phame: 1
vars: {n: 0}
script:
  - {if: true, then: n += 1}
  - - - n += 10
    - n += 100
  - print: ${n}
