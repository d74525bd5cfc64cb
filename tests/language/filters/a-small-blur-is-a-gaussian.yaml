# The edge at x 128 becomes the integral of a Gaussian with a sigma of 1.5.
# ticks: 1
# pixel: 125 8 f3f3f3
# pixel: 126 8 d7d7d7
# pixel: 128 8 5e5e5e
# pixel: 130 8 0c0c0c
# pixel: 131 8 030303
# pixel: 0 0 ffffff
# pixel: 255 15 000000
phame: 1
window: {size: [256, 16]}
filters: [{type: blur, radius: 1.5}]
stage:
  - {type: quad, size: [128, 16]}
