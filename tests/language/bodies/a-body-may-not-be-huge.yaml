# ticks: 10
# status: 1
# kind: 8 bad-body
# error: 8 million
phame: 1
include: [_floor.yaml]
stage:
  - {type: Crate, body: {}, script: {tween: {scale: 1e300}, in: 1}}
