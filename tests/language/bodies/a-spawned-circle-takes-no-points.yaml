# ticks: 10
# status: 1
# kind: 8 bad-body
# error: 8 polygon
phame: 1
include: [_floor.yaml]
prefabs:
  Stone: {type: quad, size: 9, body: {}}
script: {spawn: Stone, with: {body: {shape: circle, points: [[0, 0], [9, 0], [0, 9]]}}}
