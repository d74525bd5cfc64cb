# ticks: 10
# status: 1
# kind: 9 bad-body
# error: 9 line
phame: 1
include: [_floor.yaml]
vars: {reach: 0}
stage:
  - body:
      points: [[0, 0], [9, 0], [4, reach]]
