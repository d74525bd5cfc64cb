# ticks: 10
# status: 1
# kind: 9 bad-body
# error: 9 quad
phame: 1
include: [_floor.yaml]
stage:
  - {type: quad, id: wall}
  - {type: Crate, children: [{type: distance_joint, to: wall}]}
