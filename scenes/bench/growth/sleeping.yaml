# Sprites whose scripts sleep for a minute or two at a time.
phame: 1
include: ../_common.yaml
vars: {n: 100000}
prefabs:
  Sleeper:
    type: Sprite
    vars: {nap: 1}
    script:
      loop: [{wait: nap}, x += 1]
script:
  repeat: n
  as: i
  do: {spawn: Sleeper, with: {x: 37 * i % 1273, y: 53 * i % 709, nap: 1 + i % 7200 / 60}}
