# It crosses the window in two ticks.
# ticks: 2
# pixel: 2 32 ffffff
# pixel: 16 32 ffffff
# pixel: 31 32 ffffff
# pixel: 47 32 ffffff
# pixel: 60 32 ffffff
# pixel: 32 40 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: particles, y: 32, velocity_x: 1920, rate: 1920, speed: 0, start_size: 6}
