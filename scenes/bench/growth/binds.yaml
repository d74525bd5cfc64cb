# Sprites whose position and alpha are bound to one moving leader.
phame: 1
include: ../_common.yaml
vars: {n: 10000}
prefabs:
  Follower:
    type: Sprite
    vars: {offset as vec2: 0}
    bind:
      position: leader.position + offset
      alpha: 1 - offset.y / 1000 - leader.x / 5000
stage:
  - {type: Sprite, id: leader, velocity: [5, 3]}
script:
  repeat: n
  as: i
  do:
    spawn: Follower
    with:
      offset: [37 * i % 1273, 53 * i % 709]
