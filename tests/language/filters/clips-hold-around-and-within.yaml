# A parent's clip cuts the result, and a turned clip works within an external buffer.
# ticks: 1
# pixel: 30 8 00ffff
# pixel: 34 8 000000
# pixel: 96 96 00ffff
# pixel: 82 82 000000
# pixel: 96 80 00ffff
phame: 1
window: {size: [128, 128]}
stage:
  - {size: 32, clip: true, children: [{type: quad, size: 48, color: red, filters: [{type: color_matrix, invert: 1}]}]}
  - filters: [{type: color_matrix, invert: 1}]
    children:
      - position: 96
        size: 32
        origin: 0.5
        rotation: 45deg
        clip: true
        children: [{type: quad, size: 100, origin: 0.5, color: red}]
