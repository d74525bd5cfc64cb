# A full block is 12.3 wide and a line 18.6 high. Red wraps, its second line starting at 37.3; lime shows its first half.
# ticks: 1
# pixel: 6 9 ff0000
# pixel: 18 9 ff0000
# pixel: 34 9 000000
# pixel: 6 28 000000
# pixel: 6 46 ff0000
# pixel: 18 46 ff0000
# pixel: 38 28 00ff00
# pixel: 50 28 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: text, text: ██ ██, wrap_width: 30, line_spacing: 2, color: red}
  - {type: text, text: ██, position: [32, 19], reveal: 0.5, color: lime}
