# Sampled at pixel centres: 15.5 / 64 of 255 is 3e, 47.5 / 64 is bd, 7.5 / 32 is 3c and 23.5 / 32 is bb.
# The default runs downwards. A gradient to a clear colour fades without taking on its hue.
# ticks: 1
# pixel: 15 4 c1003e
# pixel: 47 4 4200bd
# pixel: 15 12 3e00c1
# pixel: 47 12 bd0042
# pixel: 15 20 c10000
# pixel: 47 20 420000
# pixel: 8 39 003c00
# pixel: 56 39 003c00
# pixel: 8 55 00bb00
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, y: 0, size: [64, 8], color: red, color_to: blue, gradient_angle: 0}
  - {type: quad, y: 8, size: [64, 8], color: red, color_to: blue, gradient_angle: 180deg, dither: true}
  - {type: quad, y: 16, size: [64, 8], color: red, color_to: '#00ff0000', gradient_angle: 0}
  - {type: quad, y: 32, size: [64, 32], color: black, color_to: lime}
