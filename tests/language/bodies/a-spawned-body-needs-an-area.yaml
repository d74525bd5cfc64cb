# ticks: 10
# status: 1
# kind: 10 bad-body
# error: 10 area
phame: 1
include: [_floor.yaml]
prefabs:
  Plank:
    type: quad
    body: {}
script: {spawn: Plank, with: {width: 9}}
