# ticks: 10
# status: 1
# kind: 8 bad-body
# error: 8 real
phame: 1
include: [_floor.yaml]
stage:
  - {type: Crate, clock: real, body: {}}
