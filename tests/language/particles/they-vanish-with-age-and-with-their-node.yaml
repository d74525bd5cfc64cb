# Only the third is left.
# ticks: 7
# pixel: 8 8 000000
# pixel: 32 32 000000
# pixel: 56 56 ffffff
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - {type: One, position: 8, lifetime: 0.1}
  - {type: One, position: 32, script: [{wait: 0.1}, remove()]}
  - {type: One, position: 56}
