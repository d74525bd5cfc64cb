# A scene can be drawn into a render texture that another shows.
# ticks: 0
# pixel: 32 12 ff0000
# pixel: 32 52 000000
phame: 1
include: _stage.yaml
stage:
  - type: render_texture
    id: screen
    size: 64
    children:
      - {type: scene3d, children: [{type: Eye}, {type: Flat, y: 20, color: red}]}
  - type: scene3d
    children:
      - {type: Eye}
      - {type: Flat, size: 64, texture: screen}
