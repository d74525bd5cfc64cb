# The edge at x 128 becomes the integral of a Gaussian with a sigma of 8.
# ticks: 1
# pixel: 112 8 f8f8f8
# pixel: 120 8 d3d3d3
# pixel: 128 8 797979
# pixel: 136 8 252525
# pixel: 144 8 050505
# pixel: 0 0 ffffff
# pixel: 255 15 000000
phame: 1
window: {size: [256, 16]}
filters: [{type: blur, radius: 8}]
stage:
  - {type: quad, size: [128, 16]}
