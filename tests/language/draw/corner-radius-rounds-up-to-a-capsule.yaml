# Red's first corner turns about 12 12: pixel 2 2 is 13.4 from there and 4 4 is 10.6. Lime's radius stops at 8.
# ticks: 1
# pixel: 2 2 000000
# pixel: 4 4 ff0000
# pixel: 61 2 000000
# pixel: 2 37 000000
# pixel: 61 37 000000
# pixel: 59 35 ff0000
# pixel: 32 0 ff0000
# pixel: 0 20 ff0000
# pixel: 0 48 000000
# pixel: 2 56 00ff00
# pixel: 10 48 00ff00
# pixel: 63 63 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, size: [64, 40], corner_radius: 12, color: red}
  - {type: quad, y: 48, size: [64, 16], corner_radius: 1000, color: lime}
