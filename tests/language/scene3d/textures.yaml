# A texture is upright on a box, is tinted, repeats, and shows what is behind its clear part.
# ticks: 0
# pixel: 10 10 ff0000
# pixel: 22 10 00ff00
# pixel: 10 22 0000ff
# pixel: 22 22 808080
# pixel: 36 36 800000
# pixel: 44 36 008000
# pixel: 52 36 800000
# pixel: 36 52 800000
phame: 1
include: _stage.yaml
stage:
  - type: render_texture
    id: quarters
    size: 16
    children:
      - {type: quad, size: 8, color: red}
      - {type: quad, size: 8, x: 8, color: lime}
      - {type: quad, size: 8, y: 8, color: blue}
  - type: scene3d
    children:
      - {type: Eye}
      - {type: mesh, position: [-16, 16, -0.5], size: [32, 32, 1], texture: quarters, unlit: true}
      - {type: Flat, position: [16, -16, 0], size: 32, texture: quarters, texture_repeat: 2, color: gray}
      - {type: Flat, z: -8, size: 99, color: gray}
