# Each would fly 48 in the second.
# ticks: 60
# pixel: 8 16 ffffff
# pixel: 56 16 000000
# pixel: 8 48 000000
# pixel: 56 48 ffffff
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, speed: 48, spread: 0, script: burst(1)}
script: paused = true
stage:
  - {type: One, position: [8, 16]}
  - {type: One, position: [8, 48], clock: real}
