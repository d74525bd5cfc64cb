# The centres lie outside the window, and the second is large only by its emitter's scale.
# ticks: 1
# pixel: 0 32 ffffff
# pixel: 63 32 ffffff
# pixel: 32 32 000000
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - {type: One, position: [-6, 32]}
  - {type: One, position: [140, 32], scale: 10}
