# It covers 24 to 40.
# ticks: 1
# pixel: 24 24 ffffff
# pixel: 39 39 ffffff
# pixel: 23 32 000000
# pixel: 40 32 000000
phame: 1
window: {size: [64, 64], pixel_art: true}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - {type: One, position: 32}
