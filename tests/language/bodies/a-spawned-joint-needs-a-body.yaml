# ticks: 10
# status: 1
# kind: 8 bad-body
# error: 8 either end
phame: 1
include: [_floor.yaml]
prefabs:
  Pin: {type: hinge}
script: {spawn: Pin}
