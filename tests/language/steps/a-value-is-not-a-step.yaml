# A comparison or a sum on its own does nothing, and is an error.
# ticks: 200
# status: 2
# kind: 9 unused-value
# kind: 10 unused-value
phame: 1
vars: {hp: 3}
script:
  - hp == 0
  - hp + 1
