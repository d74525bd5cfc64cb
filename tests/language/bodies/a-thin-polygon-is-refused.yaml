# ticks: 10
# status: 1
# kind: 8 bad-body
# error: 8 pixel thick
phame: 1
include: [_floor.yaml]
stage:
  - {body: {points: [[0, 0], [200, 0], [100, 0.5]]}}
