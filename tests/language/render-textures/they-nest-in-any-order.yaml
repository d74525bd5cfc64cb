# Each is drawn before whatever shows it, in the same frame; an image takes its size.
# ticks: 0
# pixel: 8 8 ff0000
# pixel: 24 8 00ff00
# pixel: 40 8 000000
# out: [32, 16] outer
phame: 1
window: {size: [64, 64]}
stage:
  - {type: image, id: picture, texture: outer}
  - type: render_texture
    id: outer
    size: [32, 16]
    children:
      - {type: image, texture: inner}
      - {type: image, texture: last, x: 16}
      - {type: render_texture, id: inner, size: 16, children: [{type: quad, size: 99, color: red}]}
  - {type: render_texture, id: last, size: 16, children: [{type: quad, size: 99, color: lime}]}
script:
  print: ${picture.size} ${picture.texture}
