# Sprites that never change.
phame: 1
include: ../_common.yaml
vars: {n: 10000}
script:
  repeat: n
  as: i
  do: {spawn: Sprite, with: {x: 37 * i % 1273, y: 53 * i % 709}}
