# Wherever it is placed, and through a filter.
# ticks: 1
# pixel: 40 40 00ffff
# pixel: 8 8 000000
# pixel: 48 48 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: render_texture
    id: buffer
    position: [100, 7]
    size: 32
    children:
      - type: quad
        size: 32
        color: transparent
        filters: [{type: color_matrix, invert: 1}]
        children: [{type: particles, position: 8, speed: 0, start_color: red, script: burst(1)}]
  - {type: image, texture: buffer, position: 32}
