# ticks: 10
# status: 1
# kind: 9 bad-body
# error: 9 friction
phame: 1
include: [_floor.yaml]
stage:
  - type: Crate
    body: {friction: 1}
    script: body.friction = sqrt(-1)
