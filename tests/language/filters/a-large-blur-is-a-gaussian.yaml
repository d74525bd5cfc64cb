# The edge at x 128 becomes the integral of a Gaussian with a sigma of 30.
# ticks: 1
# pixel: 68 8 f9f9f9
# pixel: 98 8 d6d6d6
# pixel: 128 8 7e7e7e
# pixel: 158 8 272727
# pixel: 188 8 060606
# pixel: 0 0 ffffff
# pixel: 255 15 000000
phame: 1
window: {size: [256, 16]}
filters: [{type: blur, radius: 30}]
stage:
  - {type: quad, size: [128, 16]}
