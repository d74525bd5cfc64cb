# Pixel 45 45 is 19.1 from the centre and 47 47 is 21.9. A circle that is given a size is an ellipse.
# ticks: 1
# pixel: 32 32 ff0000
# pixel: 13 32 ff0000
# pixel: 10 32 000000
# pixel: 32 50 ff0000
# pixel: 32 53 000000
# pixel: 45 45 ff0000
# pixel: 47 47 000000
# pixel: 18 5 00ff00
# pixel: 10 10 000000
# pixel: 1 1 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: circle, position: [32, 32], radius: 20, color: red}
  - {type: circle, position: [10, 5], size: [20, 8], color: lime}
