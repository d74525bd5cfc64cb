# Sixteen shine at once. Each gives (1 - distance / range) squared, and nothing past its range; a hidden one is dark.
# ticks: 0
# pixel: 8 8 800000
# pixel: 24 8 800000
# pixel: 56 24 800000
# pixel: 8 56 800000
# pixel: 56 56 800000
# pixel: 40 40 800000
# pixel: 16 16 000000
# pixel: 32 32 000000
phame: 1
include: _stage.yaml
prefabs:
  Lamp: {type: point_light, color: red, intensity: 2, range: 8, z: 4}
script:
  repeat: 16
  as: i
  do:
    spawn: Lamp
    into: room
    with:
      x: i % 4 * 16 - 23.5
      y: i // 4 * 16 - 24.5
stage:
  - type: scene3d
    ambient: black
    light_color: black
    id: room
    children:
      - {type: Eye}
      - {type: Card, size: 64}
      - {type: point_light, z: 1, range: 99, visible: false}
      - {type: point_light, z: 900, range: 800}
