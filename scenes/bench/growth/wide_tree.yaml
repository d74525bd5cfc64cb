# Ships that turn and drift, each with nine parts that never change.
phame: 1
include: ../_common.yaml
vars: {n: 10000}
prefabs:
  Ship: {type: group, spin: 1, velocity: [3, 2]}
script:
  repeat: n // 10
  as: i
  do:
    - {spawn: Ship, with: {x: 37 * i % 1273, y: 53 * i % 709}, as: ship}
    - repeat: 9
      as: part
      do: {spawn: Sprite, into: ship, with: {x: 8 * (part % 3), y: 8 * (part // 3)}}
