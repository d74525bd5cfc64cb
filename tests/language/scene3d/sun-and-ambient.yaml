# A surface takes the ambient light, and the sun by the cosine of its angle. Emissive is added, and unlit ignores all.
# ticks: 0
# pixel: 12 12 c0c0c0
# pixel: 32 12 808080
# pixel: 52 32 404040
# pixel: 12 52 c00000
# pixel: 32 52 0000ff
# pixel: 52 52 20ff20
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    ambient: '#404040'
    light_color: '#808080'
    light_direction: [0, 0, -5]
    children:
      - {type: Eye}
      - {type: Card, position: [-20, 20, 0]}
      - {type: Card, y: 20, rotation_y: 60deg}
      - {type: Card, x: 20, rotation_y: -100deg}
      - {type: Card, position: [-20, -20, 0], color: red}
      - {type: Card, y: -20, color: black, emissive: blue}
      - {type: Flat, position: [20, -20, 0], color: '#20ff20'}
