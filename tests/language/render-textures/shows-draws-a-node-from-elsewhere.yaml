# With its own transform, though it is hidden, and under the children. The filters apply to all of it.
# ticks: 1
# pixel: 36 4 000000
# pixel: 44 4 00ffff
# pixel: 44 12 ff00ff
# pixel: 12 4 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, id: hidden, x: 8, size: 16, color: red, visible: false}
  - type: render_texture
    id: buffer
    size: 16
    shows: hidden
    filters: [{type: color_matrix, invert: 1}]
    children: [{type: quad, position: 8, size: 8, color: lime}]
  - {type: image, texture: buffer, x: 32}
