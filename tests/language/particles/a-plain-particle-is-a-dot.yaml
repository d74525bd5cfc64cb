# It is round, about its place, and the node itself shows nothing.
# ticks: 1
# pixel: 32 32 ffffff
# pixel: 26 32 ffffff
# pixel: 32 37 ffffff
# pixel: 25 25 000000
# pixel: 41 32 000000
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - {type: One, position: 32}
