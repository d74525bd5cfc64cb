# A step of 0 would never reach the end.
# ticks: 200
# status: 1
# kind: 8 bad-operand
phame: 1
vars: {stride: 0}
script:
  - let items = range(0, 5, stride)
