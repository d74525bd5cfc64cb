# The sun comes from the upper left at 45 degrees, so a shadow falls as far aside as its caster is high. Only the
# ambient light is left in it. One caster is off screen, one is told not to cast, and nothing shades itself.
# ticks: 0
# pixel: 40 32 404040
# pixel: 8 8 404040
# pixel: 40 54 f4f4f4
# pixel: 20 32 f4f4f4
# pixel: 56 8 f4f4f4
# pixel: 32 32 f4f4f4
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    shadows: true
    ambient: '#404040'
    light_color: white
    light_direction: [1, 0, -1]
    children:
      - {type: Eye}
      - {type: Card, size: 64}
      - {type: Card, z: 8, size: 6}
      - {type: Card, position: [-64, 24, 40], size: 8}
      - {type: Card, position: [4, -22, 4], size: 6, casts_shadow: false}
