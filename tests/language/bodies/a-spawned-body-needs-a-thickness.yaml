# ticks: 10
# status: 1
# kind: 8 bad-body
# error: 8 pixel thick
phame: 1
include: [_floor.yaml]
prefabs:
  Plank: {type: quad, body: {}}
script: {spawn: Plank, with: {width: 9, height: 0.5}}
