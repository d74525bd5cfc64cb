# They run in order, internal ones first, and a child is filtered before its parent.
# ticks: 1
# pixel: 8 8 00ffff
# pixel: 24 8 00ff00
# pixel: 40 8 ff00ff
# pixel: 56 8 00ff00
phame: 1
window: {size: [64, 64]}
prefabs:
  Red: {type: quad, size: 16, color: red}
stage:
  - {type: Red, filters: [{type: color_matrix, tint: yellow}, {type: color_matrix, invert: 1}]}
  - {type: Red, x: 16, filters: [{type: color_matrix, invert: 1}, {type: color_matrix, tint: yellow}]}
  - x: 32
    filters: [{type: color_matrix, invert: 1}]
    children: [{type: Red, filters: [{type: color_matrix, hue: 120deg}]}]
  - {type: Red, x: 48, filters: [{type: color_matrix, tint: yellow, space: external}, {type: color_matrix, invert: 1}]}
