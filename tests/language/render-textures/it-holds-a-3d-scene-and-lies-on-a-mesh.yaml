# The nearer box hides the farther, and the filter on the scene applies. The mesh shows it the right way up.
# ticks: 1
# pixel: 32 24 00ffff
# pixel: 32 40 0000ff
phame: 1
window: {size: [64, 64]}
stage:
  - type: render_texture
    id: buffer
    children:
      - type: scene3d
        filters: [{type: color_matrix, invert: 1}]
        children:
          - {type: camera3d, z: 4}
          - {type: mesh, size: [9, 9, 0.1], z: 1, color: red, unlit: true}
          - {type: mesh, size: [9, 9, 0.1], color: lime, unlit: true}
      - {type: quad, y: 32, size: 64, color: blue}
  - type: scene3d
    children:
      - {type: camera3d, z: 3}
      - {type: mesh, size: 2, texture: buffer, unlit: true}
