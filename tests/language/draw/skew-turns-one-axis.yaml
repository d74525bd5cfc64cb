# skew_x turns the y axis clockwise, so red's foot is at 10 17.3 and row 15 runs from 11.1 to 31.1.
# skew_y turns the x axis, so lime ends at x = 49.3 and column 47 runs from 40.9 to 60.9.
# ticks: 1
# pixel: 13 15 ff0000
# pixel: 9 15 000000
# pixel: 29 15 ff0000
# pixel: 33 15 000000
# pixel: 38 1 ff0000
# pixel: 20 19 000000
# pixel: 47 43 00ff00
# pixel: 47 38 000000
# pixel: 47 58 00ff00
# pixel: 47 62 000000
# pixel: 51 50 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, position: [20, 0], size: 20, skew_x: 30deg, color: red}
  - {type: quad, position: [32, 32], size: 20, skew_y: 30deg, color: lime}
