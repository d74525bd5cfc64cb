# An infinite pattern fills the view, however far the camera has gone.
# ticks: 0
# pixel: 0 0 ff0000
# pixel: 2 2 0000ff
# pixel: 194 194 0000ff
# pixel: 199 199 ff0000
phame: 1
include: [_art.yaml]
stage:
  - type: camera
    look_at: [600000100, -59900]
    children:
      - {type: tiled_image, texture: panel, infinite: true}
