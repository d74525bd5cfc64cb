# ticks: 3
# pixel: 8 8 00ffff
# pixel: 40 40 ffff00
phame: 1
window: {size: [64, 64], background: blue}
filters: [{type: color_matrix, id: negative}]
stage:
  - {type: quad, size: 16, color: red}
script: {tween: {negative.invert: 1}, in: 0.05}
