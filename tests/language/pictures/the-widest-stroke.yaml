# A stroke is at most an em wide, at any size.
# ticks: 0
# pixel: 80 100 ff0000
# pixel: 40 100 000000
phame: 1
window: {size: [200, 200]}
stage:
  - {type: text, text: I, font_size: 500, position: [511, -200], stroke: 1e9, stroke_color: red}
