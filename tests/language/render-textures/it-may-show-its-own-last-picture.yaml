# Each tick moves the past 8 pixels to the right.
# ticks: 2
# pixel: 4 4 ff0000
# pixel: 20 4 ff0000
# pixel: 28 4 000000
# args: --render
phame: 1
window: {size: [64, 64]}
stage:
  - type: render_texture
    id: echo
    children: [{type: image, texture: echo, x: 8}, {type: quad, size: 8, color: red}]
  - {type: image, texture: echo}
